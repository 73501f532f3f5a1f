import { language } from '../i18n/language';
import { zhHans } from './words-zh-hans';
import { zhHant } from './words-zh-hant';

const times = (count: number): string => ['', 'once', 'twice'][count] ?? `${count} times`;

/** A lesson has one sentence for each of its tasks in src/learn/lesson_boards.c. */
const en = {
  learn: 'Learn to play',
  start: 'Start',
  resume: 'Continue',
  finished: 'Done',
  finishedOf: (done: number, all: number) => `${done} of ${all} done`,
  lessonOf: (index: number, all: number) => `Lesson ${index} of ${all}`,
  allLessons: 'All lessons',
  skip: 'Skip',
  nextLesson: 'Next lesson',
  play: 'Play a game',
  cleared: 'Cleared!',
  finish:
    'Your turn: open the rest of the safe cells. You never need to guess, and Hint is there if you want it.',
  how: {
    open: {
      mouse: 'Click a green cell to open it.',
      touch: 'Tap a green cell to open it.',
      keys: 'Go to a green cell with the arrow keys, and press Enter.',
    },
    flag: {
      mouse: 'Right-click a red cell to flag it.',
      touch: 'Hold a red cell to flag it.',
      keys: 'Go to a red cell with the arrow keys, and press F.',
    },
    chord: {
      mouse: 'Click the ringed number.',
      touch: 'Tap the ringed number.',
      keys: 'Go to the ringed number, and press Enter.',
    },
    middleClick: 'Middle-click the ringed number, or press both buttons on it.',
    tapToFlag: 'Tap a red cell to flag it.',
    switchToDig: 'Switch back to Dig, then tap a green cell.',
  },
  mistakes: {
    mine: 'That was a mine, so we took the move back.',
    guess:
      'Nothing proves that cell yet, so that was a guess. We took it back: there is a sure move elsewhere.',
    wrongFlag: 'That cell is safe, so we took the flag off.',
    guessedFlag:
      'Nothing proves a mine there yet, so we took the flag off. There is a sure move elsewhere.',
    offStart:
      'In a real game, your first click is safe anywhere. For this lesson, start by opening the marked cell.',
    noChord:
      'That cell is safe, well spotted! This time, try the quick way: use the number itself.',
  },
  lessons: {
    numbers: {
      title: 'Numbers',
      summary: 'Your first click, and what the numbers mean',
      tasks: [
        'Welcome! A mine is hiding here, and you win by opening every other cell. The first one is always safe.',
        'A number counts the mines touching it, corners included, and a blank has none. The 1 marked A touches only one closed cell, so that is the mine. The 1 marked B touches the same mine, so its other cell is safe.',
      ],
      moral: 'That is the whole game: the numbers show where the mines are, and you open the rest.',
    },
    flags: {
      title: 'Flags',
      summary: 'Mark the mines that you find',
      tasks: [
        'This 1 touches only one closed cell, so that must be a mine. A flag will help you remember.',
        'This 1 touches your flag, so it has its mine. Its other closed cell is safe.',
        'Now this 1 has only one closed cell left. Another mine!',
      ],
      moral:
        'Flags are your own notes, and you can win without them. The counter shows the mines not yet flagged.',
    },
    chords: {
      title: 'Chords',
      summary: 'Open several cells at once',
      tasks: [
        'Start with a mine that you know how to find: this 1 touches only one closed cell.',
        'This 1 has its flag, so all its other cells are safe. A chord opens them in one go.',
        'This new 1 touches the same flag. Chord again!',
      ],
      moral: 'Chords make you fast. They trust your flags, so flag only what you are sure of.',
    },
    '1-1': {
      title: 'The 1-1 pattern',
      summary: 'When no number is enough alone',
      tasks: [
        'No number is enough alone, so read two. The 1 at A has its mine in one of two cells. The 1 at B touches both, so that is its mine too, and its third cell is safe.',
        'The same works from the other edge: B shares A’s mine, so its third cell is safe.',
      ],
      moral: 'A 1-1 that starts at an edge makes the third cell safe.',
    },
    '1-2': {
      title: 'The 1-2 pattern',
      summary: 'Find the mine past the 2',
      tasks: [
        'The 2 needs two mines. The cells that it shares with the 1 can hold only one, so the other is in its last cell.',
        'Here is another 1-2, read from the other end. The cell past the 2 is a mine.',
      ],
      moral:
        'Along a wall, the cell past the 2 is a mine. If there is a cell past the 1, it is safe.',
    },
    '1-2-1': {
      title: 'The 1-2-1 pattern',
      summary: 'Two mines, with a safe cell between',
      tasks: [
        'A 1-2-1 is a 1-2 from both sides. Each puts a mine past the 2, so there is one beside each 1.',
        'The 2 now has both its mines, so the middle cell is safe.',
      ],
      moral: 'In a 1-2-1, the mines are beside the 1s, and the cell beside the 2 is safe.',
    },
    '1-2-2-1': {
      title: 'The 1-2-2-1 pattern',
      summary: 'Two mines side by side',
      tasks: [
        'A and B are a 1-2, and so are D and C. Each puts a mine past its 2, so there is one beside each 2.',
        'Each 1 now has its mine, so the cells beside the 1s are safe.',
      ],
      moral: 'In a 1-2-2-1, the mines are beside the 2s, and the cells beside the 1s are safe.',
    },
    count: {
      title: 'Counting mines',
      summary: 'Let the counter finish the game',
      tasks: [
        'A and B each need a mine, and could have one each. But the counter says that only one is left, so it must be in the cell that they share.',
      ],
      moral:
        'When the numbers run out near the end, look at the counter. You are ready for a real game!',
    },
  },
  drills: 'Drills',
  drillsSummary: 'Short puzzles on what you miss in your own games',
  allDrills: 'All drills',
  nextDrill: 'Next drill',
  findSafeCell: 'Open one safe cell.',
  solved: 'Solved!',
  solvedWithHelp: 'You got there.',
  seeWhy: 'That cell is safe. The next steps prove it.',
  recommended: 'Recommended',
  reviewing: 'Reviewing your latest games…',
  noGames: 'Choose any technique. Once you have played, the ones that you miss will come first.',
  nothingMissed: 'You missed nothing in your latest games. Choose any technique.',
  weakestFirst: 'What you miss most in your own games comes first.',
  reason(missed: number, hesitated: number, games: number): string {
    const where = games === 1 ? 'in your last game' : `in your last ${games} games`;
    if (missed === 0) return `Slowed you down ${times(hesitated)} ${where}`;
    return `Missed ${times(missed)}${hesitated ? ` and slowed you down ${times(hesitated)}` : ''} ${where}`;
  },
  lastFailed: 'Your last drill needed help',
  untried: 'Not tried yet',
  progress: (solved: number, attempts: number, streak: number) =>
    `${solved} of ${attempts} solved${streak > 1 ? ` · ${streak} in a row` : ''}`,
  tips: {
    single: 'Find a number that needs all its cells, then one that has all its mines.',
    '1-1': 'Find two 1s that share a mine. Take flags off the numbers first.',
    '1-2': 'Find a 1 beside a 2 along a wall. Take flags off the numbers first.',
    '1-2-1': 'Find 1, 2, 1 along a wall. Take flags off the numbers first.',
    '1-2-2-1': 'Find 1, 2, 2, 1 along a wall. Take flags off the numbers first.',
    subset: 'Find a number that touches all the closed cells of another.',
    overlap: 'Find two numbers, and ask how many mines their shared cells can hold.',
    chain: 'Suppose that a cell is a mine, and follow the numbers until one breaks.',
    count: 'The numbers are not enough. Compare them with the mines left.',
  },
};

export type Words = typeof en;

export const words = (): Words => ({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant })[language.value];
