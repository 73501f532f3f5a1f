/** A classic worker, because some supported browsers have no module workers. */
import '../src/solver/errors';
import { expose, proxy } from 'comlink';
import wasmUrl from 'wasm/solve.wasm';
import { WasmModule } from '../src/engine/module';
import { Librarian, type LibrarianExports } from './librarian';
import { type SolveExports, Solver } from './solver';
import { Statistician, type StatisticianExports } from './statistician';
import { Trainer, type TrainerExports } from './trainer';

expose(async () => {
  const wasm = await WasmModule.load<
    SolveExports & LibrarianExports & StatisticianExports & TrainerExports
  >(new URL(wasmUrl, location.href));
  return proxy({
    solver: new Solver(wasm),
    librarian: new Librarian(wasm),
    trainer: new Trainer(wasm),
    statistician: new Statistician(wasm),
  });
});
