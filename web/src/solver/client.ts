/** The solver, in a worker that starts when it is first needed. */
import './errors';
import { wrap } from 'comlink';
import { EngineError } from '../engine/types';
import type { SolverApi } from './types';

/** Filled in by the build. */
declare const SOLVER_WORKER: string;

/** Comlink's own type splits an answer that is a union into a union of promises. */
type RemoteSolver = {
  [Name in keyof SolverApi]: (
    ...args: Parameters<SolverApi[Name]>
  ) => Promise<ReturnType<SolverApi[Name]>>;
};

interface Running {
  worker: Worker;
  api: Promise<RemoteSolver>;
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
  return { worker, api: wrap<() => RemoteSolver>(worker)(), ended, end };
}

/** The only way to cut a long job short. The next call starts a new worker. */
export function stopSolver(): void {
  running?.worker.terminate();
  running?.end(new Stopped());
  running = null;
}

export async function askSolver<Answer>(
  ask: (solver: RemoteSolver) => Promise<Answer>,
): Promise<Answer> {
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
