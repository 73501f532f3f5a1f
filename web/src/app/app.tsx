import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../game/game';
import type { Keeper } from '../game/keeper';
import { choosePreset } from '../game/levels';
import { announcement } from '../game/notices';
import { type Presets, presetOf, titleOf } from '../game/presets';
import { language, t } from '../i18n/language';
import { focusScreen } from '../ui/focus';
import { Icon, IconButton } from '../ui/icons';
import { backToGame, openScreen, screen } from '../ui/screens';
import { ShareDialog } from '../ui/share-dialog';
import { lazy } from './lazy';
import { type DialogName, Menu, type ShowDialog } from './menu';
import { Play } from './play';

const CustomDialog = lazy(async () => (await import('./custom-dialog')).CustomDialog);
const HelpDialog = lazy(async () => (await import('./help-dialog')).HelpDialog);
const VariantsDialog = lazy(async () => (await import('../variants/dialog')).VariantsDialog);

interface AppProps {
  game: Game;
  keeper: Keeper;
  presets: Presets;
}

function FeaturedLevels({ game, presets }: Omit<AppProps, 'keeper'>): JSX.Element | null {
  const current = presetOf(presets, game.rules);
  const featured = presets.filter((preset) => preset.featured);
  if (featured.length === 0) return null;
  return (
    <fieldset class="segmented featured" aria-label={t().menu.level}>
      {featured.map((preset) => (
        <button
          key={preset.name}
          type="button"
          aria-pressed={preset === current}
          onClick={() => choosePreset(game, preset)}
        >
          {titleOf(preset, language.value)}
        </button>
      ))}
    </fieldset>
  );
}

/** The replay of a seat leads back to its room, a room to the others, and the rest to the game. */
function wayBack(fragment: URLSearchParams): [label: string, go: () => void] {
  const room = fragment.get('room');
  if (!room) return [t().backToGame, () => backToGame()];
  if (fragment.has('seat')) return [t().backToRoom, () => openScreen(`room=${room}`)];
  return [t().allRooms, () => openScreen('rooms')];
}

function Back({ fragment }: { fragment: URLSearchParams }): JSX.Element {
  const [label, go] = wayBack(fragment);
  return (
    <button type="button" class="button featured" onClick={go}>
      <Icon name="back" />
      {label}
    </button>
  );
}

/** The clock stops while a dialog covers the board, and goes on when the last one closes. */
function useDialog(game: Game): [DialogName | null, ShowDialog] {
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const pausedHere = useRef(false);
  const show: ShowDialog = (next, resumes = true) => {
    if (next && !dialog) {
      pausedHere.current = game.phase.peek() === 'playing';
      if (pausedHere.current) game.command('pause');
    }
    if (!next && resumes && pausedHere.current && !screen.peek()) game.command('resume');
    setDialog(next);
  };
  return [dialog, show];
}

/** A screen reader is told of a new screen by the focus going there. The first one takes none. */
function useFocusOnArrival(shown: unknown): void {
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isFirst.current) focusScreen();
    isFirst.current = false;
  }, [shown]);
}

/** A dialog that has started a game leaves the focus on its board, and not on the menu's button. */
function useFocusOnNewGame(game: Game, isDialogOpen: boolean): void {
  useLayoutEffect(() => {
    const covered = game.identity.peek();
    return () => {
      // By then the dialog has closed, and given the focus back.
      if (isDialogOpen && game.identity.peek() !== covered) queueMicrotask(focusScreen);
    };
  }, [isDialogOpen]);
}

export function App({ game, keeper, presets }: AppProps): JSX.Element {
  const [dialog, show] = useDialog(game);
  const other = screen.value;
  useFocusOnArrival(other?.Screen);
  useFocusOnNewGame(game, dialog !== null);
  return (
    <>
      <header class="bar">
        <h1>
          <img src="icon.svg" alt="" />
          <span>Demine</span>
        </h1>
        {other ? (
          <Back fragment={other.fragment} />
        ) : (
          <FeaturedLevels game={game} presets={presets} />
        )}
        <IconButton icon="menu" label={t().menu.label} onClick={() => show('menu')} />
      </header>
      {other ? (
        <other.Screen
          game={game}
          keeper={keeper}
          history={keeper.history}
          presets={presets}
          fragment={other.fragment}
        />
      ) : (
        <Play game={game} keeper={keeper} />
      )}
      {dialog === 'menu' && (
        <Menu game={game} history={keeper.history} presets={presets} show={show} />
      )}
      {dialog === 'custom' && <CustomDialog game={game} onClose={() => show(null)} />}
      {dialog === 'variants' && <VariantsDialog game={game} onClose={() => show(null)} />}
      {dialog === 'help' && <HelpDialog game={game} onClose={() => show(null)} />}
      <ShareDialog />
      <div class="unseen announcer" role="status" aria-live="polite">
        {announcement}
      </div>
    </>
  );
}
