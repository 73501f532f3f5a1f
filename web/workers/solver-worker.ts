/** A classic worker, because some supported browsers have no module workers. */
import '../src/solver/errors';
import { expose, proxy } from 'comlink';
import wasmUrl from 'wasm/solve.wasm';
import { WasmModule } from '../src/engine/module';
import { type SolveExports, Solver } from './solver';

expose(async () => {
  const wasm = await WasmModule.load<SolveExports>(new URL(wasmUrl, location.href));
  return proxy(new Solver(wasm));
});
