import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support.mjs';

export const playModule = new WebAssembly.Module(readFileSync(join(ROOT, 'build/wasm/play.wasm')));

function neverCalled() {
  throw new Error('the module made a system call');
}

/**
 * The shipped module, behind the protocol of tests/parity/play_driver.c. Each call is kept, with
 * its reply, as the lines that the driver would read and print.
 */
export class RecordedModule {
  calls = [];
  #exports;

  constructor() {
    const stubs = { fd_close: neverCalled, fd_seek: neverCalled, fd_write: neverCalled };
    this.#exports = new WebAssembly.Instance(playModule, { wasi_snapshot_preview1: stubs }).exports;
    this.#exports._initialize();
  }

  call(name, args = [], input = undefined) {
    if (input) {
      const address = this.#exports.input_reserve(input.length);
      input.copy(this.#memory(), address);
    }
    const reply = this.#answer(name, args);
    this.calls.push({ line: [name, input?.toString('hex') ?? '-', ...args].join(' '), reply });
    return reply;
  }

  #answer(name, args) {
    if (name === 'dump') return this.#dump(args[0]);
    const value = this.#exports[name](...args);
    if (value === undefined || name === 'tally_add') return String(value ?? '');
    return this.#memory().toString('utf8', value, this.#memory().indexOf(0, value));
  }

  #dump(cellCount) {
    const { game_cells, game_record, game_record_size } = this.#exports;
    const hex = (address, size) => this.#memory().toString('hex', address, address + size);
    return `${hex(game_cells(), cellCount)} ${hex(game_record(), game_record_size())}`;
  }

  #memory() {
    return Buffer.from(this.#exports.memory.buffer);
  }
}
