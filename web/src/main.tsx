import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/app';
import { startRouter } from './app/router';
import { afterNextFrame } from './board/after-frame';
import { Engine } from './engine/engine';
import { acceptDropsAndPastes } from './files/file-input';
import { announceMoves } from './game/announcements';
import { Autosave } from './game/autosave';
import { Game } from './game/game';
import { followImportedRules, usualRules } from './game/levels';
import { explainRefusedFlags } from './game/no-flag';
import { dismiss, messageOf, notify, reportFailure } from './game/notices';
import { fetchPresets, readPresets } from './game/presets';
import { keepAddressCurrent, linkInAddress } from './game/rules-link';
import { language, loadLanguage, t, wantedLanguage } from './i18n/language';
import { loadPanel } from './play/load-panel';
import {
  explainLosses,
  findLayout,
  loadCountersWhenChosen,
  loadItemsWhenNeeded,
  preloadSolver,
  sendUnansweredMoves,
} from './play/on-demand';
import { followProgress } from './progress/on-demand';

import { playSoundsFor } from './sound/feedback';
import { Database } from './store/database';
import type { History } from './store/history';
import { hasAccount } from './store/signed-in';
import { NeighboursContext } from './ui/board-layout';
import { restoreLostFocus } from './ui/focus';
import { guardHeldKeys } from './ui/keys';
import { guardPointer } from './ui/pointer-guard';
import { followTheme } from './ui/theme';

/** Caching starts once the page is playable, and leaves it a moment to itself first. */
const OFFLINE_DELAY_MS = 1000;

function followLanguage(): void {
  wantedLanguage.subscribe(() => void loadLanguage().catch(reportFailure));
  effect(() => {
    document.documentElement.lang = language.value;
  });
}

function reportStorage(database: Database): void {
  database.fault.subscribe((fault) => {
    if (fault)
      notify({ topic: 'storage', text: (t) => t.notices.storage[fault], everywhere: true });
    else dismiss('storage');
  });
}

function pauseWhenAway(game: Game): void {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) game.command('pause');
  });
  // The print dialog stops the page, for any length of time, with a picture of the board in view.
  addEventListener('beforeprint', () => game.command('pause'));
  addEventListener('pagehide', () => {
    // A held click must not be escaped by reloading without counting as an undo.
    game.cancelWait();
    game.command('pause');
  });
}

/** Plain http has no service workers, and the game then simply needs its server. */
function cacheForOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  // Left to itself, Chromium looks for a new build some ten seconds into a visit. Whoever left sooner
  // would get the old page offline, which cannot save once this one has upgraded the database.
  navigator.serviceWorker
    .register('sw.js')
    .then((registration) => registration.update())
    .catch(() => {});
  // The worker adds a share target to the manifest, which the browser reads anew when its link moves.
  navigator.serviceWorker.oncontrollerchange = () =>
    document.head.append(...document.querySelectorAll('[rel=manifest]'));
}

/** A failure is met again, and reported, by the screens that show how sync stands. */
function followAccount(history: History): void {
  hasAccount.subscribe((has) => {
    if (has)
      import('./account/background').then(
        (it) => it.startSync(history),
        () => {},
      );
  });
}

async function openDatabase(engine: Engine): Promise<Database> {
  const database = new Database(engine);
  await database.open();
  return database;
}

async function start(root: HTMLElement): Promise<void> {
  const [database, presetsFile] = await Promise.all([
    Engine.load().then(openDatabase),
    fetchPresets(),
    loadLanguage().catch(() => {}),
  ]);
  const { engine } = database;
  const presets = readPresets(engine, presetsFile);
  const link = linkInAddress(engine, presets);

  const rules = link?.rules ?? usualRules(engine, presets);
  const game = new Game(engine, rules, link?.seed ?? null, findLayout);
  const autosave = new Autosave(game, database);
  await autosave.resume(link);
  game.listen({ entered: () => keepAddressCurrent(game.identity.value) });
  announceMoves(game);
  reportStorage(database);
  pauseWhenAway(game);
  restoreLostFocus();
  guardPointer();
  guardHeldKeys();
  preloadSolver(game);
  explainRefusedFlags(game);
  explainLosses(game);
  loadItemsWhenNeeded(game);
  playSoundsFor(game);
  acceptDropsAndPastes(game, autosave.history);
  await startRouter(game);
  followImportedRules(game, presets, autosave.history);
  followProgress(game, autosave.history);
  await loadCountersWhenChosen(game);

  render(
    <NeighboursContext.Provider value={(board, cell) => engine.neighbours(board, cell)}>
      <App game={game} autosave={autosave} presets={presets} />
    </NeighboursContext.Provider>,
    root,
  );
  afterNextFrame(() => engine.warmUp());
  loadPanel(game, autosave);
  sendUnansweredMoves();
  followAccount(autosave.history);
  setTimeout(cacheForOffline, OFFLINE_DELAY_MS);
}

function showFailure(root: HTMLElement, error: unknown): void {
  render(
    <p class="fatal-error" role="alert">
      {t().notices.loadFailed(messageOf(error))}
    </p>,
    root,
  );
}

// check-browser.ts has already said so if this browser is too old.
const root = document.getElementById('app');
if (root) {
  followTheme();
  followLanguage();
  start(root).catch((error: unknown) => showFailure(root, error));
}
