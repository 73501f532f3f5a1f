/** The words of the screen on which the solver plays. */
import { language } from '../i18n/language';

const en = {
  title: 'The solver plays',
  keys: 'Arrow keys move over the board. K plays and pauses, and the full stop makes one move.',
  play: 'Play',
  step: 'One move',
  speed: 'Speed',
  perSecond: (moves: number) => `${moves} ${moves === 1 ? 'move' : 'moves'}/s`,
  score: (wins: number, games: number) => `Won ${wins} of ${games}`,
  firstClick: 'The first click is safe, and this cell is the best start.',
  proving: 'It flags the cells that must be mines, and opens those that must be safe.',
  won: 'The solver won.',
  lost: 'The solver lost its guess.',
};

const zhHans: typeof en = {
  title: '求解器在扫雷',
  keys: '方向键在雷区中移动。K 键播放或暂停，句号键走一步。',
  play: '播放',
  step: '走一步',
  speed: '速度',
  perSecond: (moves) => `每秒 ${moves} 步`,
  score: (wins, games) => `${games} 局胜 ${wins} 局`,
  firstClick: '第一次点击是安全的，从这一格开始最好。',
  proving: '它给必定是雷的格子插旗，并挖开必定安全的格子。',
  won: '求解器赢了。',
  lost: '求解器猜错了。',
};

const zhHant: typeof en = {
  title: '求解器在踩地雷',
  keys: '方向鍵在雷區中移動。K 鍵播放或暫停，句號鍵走一步。',
  play: '播放',
  step: '走一步',
  speed: '速度',
  perSecond: (moves) => `每秒 ${moves} 步`,
  score: (wins, games) => `${games} 局勝 ${wins} 局`,
  firstClick: '第一次點擊是安全的，從這一格開始最好。',
  proving: '它替必定是地雷的格子插旗，並挖開必定安全的格子。',
  won: '求解器贏了。',
  lost: '求解器猜錯了。',
};

export const words = (): typeof en =>
  ({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant })[language.value];
