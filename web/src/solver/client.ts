/** The full module, in a worker that starts when it is first needed. */
import './errors';
import { wrap } from 'comlink';
import { EngineError } from '../engine/types';
import type { TrainerApi } from '../learn/types';
import type { StatisticianApi } from '../progress/types';
import type { LibrarianApi } from '../replay/types';
import type { SolverApi } from './types';

/** Filled in by the build. */
declare const SOLVER_WORKER: string;

/** Comlink's own type splits an answer that is a union into a union of promises. */
type Remote<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Answer>
    : never;
};

interface Services {
  solver: Remote<SolverApi>;
  librarian: Remote<LibrarianApi>;
  trainer: Remote<TrainerApi>;
  statistician: Remote<StatisticianApi>;
}

interface Running {
  worker: Worker;
  api: Promise<Services>;
  /** Rejects if the worker fails or is stopped, since its calls would then never settle. */
  ended: Promise<never>;
  end(error: Error): void;
}

/** The call was given up on purpose, and nobody need be told. */
export class Stopped extends Error {}

let running: Running | null = null;

function start(): Running {
  const worker = new Worker(new URL(SOLVER_WORKER, import.meta.url));
  let end: Running['end'] = () => {};
  const ended = new Promise<never>((_, reject) => {
    end = reject;
  });
  worker.addEventListener('error', () => end(new Error('the solver did not start')));
  return { worker, api: wrap<() => Services>(worker)(), ended, end };
}

/** The only way to cut a long job short. The next call starts a new worker. */
export function stopSolver(): void {
  running?.worker.terminate();
  running?.end(new Stopped());
  running = null;
}

async function askWorker<Answer>(ask: (services: Services) => Promise<Answer>): Promise<Answer> {
  running ??= start();
  const asked = running;
  try {
    return await Promise.race([asked.api.then(ask), asked.ended]);
  } catch (error) {
    // After anything but a plain refusal, the module cannot be trusted.
    if (!(error instanceof EngineError) && running === asked) stopSolver();
    throw error;
  }
}

export function askSolver<Answer>(
  ask: (solver: Services['solver']) => Promise<Answer>,
): Promise<Answer> {
  return askWorker(({ solver }) => ask(solver));
}

export function askLibrarian<Answer>(
  ask: (librarian: Services['librarian']) => Promise<Answer>,
): Promise<Answer> {
  return askWorker(({ librarian }) => ask(librarian));
}

export function askTrainer<Answer>(
  ask: (trainer: Services['trainer']) => Promise<Answer>,
): Promise<Answer> {
  return askWorker(({ trainer }) => ask(trainer));
}

export function askStatistician<Answer>(
  ask: (statistician: Services['statistician']) => Promise<Answer>,
): Promise<Answer> {
  return askWorker(({ statistician }) => ask(statistician));
}

/** Starts the worker ahead of need. A failure is met again, and reported, by the first real call. */
export function warmUp(): void {
  askWorker(async () => {}).catch(() => {});
}
