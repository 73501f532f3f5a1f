/** The only code that touches a WebAssembly module's memory. src/wasm/bridge.h is the other side. */
import { EngineError, type ErrorFields } from './types';

interface BridgeExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  input_reserve(size: number): number;
}

function unreachable(): never {
  throw new Error('the engine does no I/O');
}

/** snprintf links these in, and never calls them. */
const IMPORTS = {
  wasi_snapshot_preview1: { fd_close: unreachable, fd_seek: unreachable, fd_write: unreachable },
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A zero would end the text early in C, and what came before it might pass. */
const encode = (text: string): Uint8Array => encoder.encode(text.replaceAll('\0', '?'));

export class WasmModule<Exports> {
  private constructor(readonly exports: Exports & BridgeExports) {}

  /** Does not stream: that needs a media type which not every static host sends. */
  static async load<Exports>(url: URL): Promise<WasmModule<Exports>> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url.pathname}: HTTP ${response.status}`);
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), IMPORTS);
    const exports = instance.exports as unknown as Exports & BridgeExports;
    exports._initialize();
    return new WasmModule(exports);
  }

  /** Sets the input of the next call: the parts, with a zero byte between each two. */
  write(...parts: (string | Uint8Array)[]): void {
    const pieces = parts.map((part) => (typeof part === 'string' ? encode(part) : part));
    let address = this.exports.input_reserve(
      pieces.reduce((size, { length }) => size + length + 1, -1),
    );
    if (address === 0) throw new EngineError({ error: 'no_memory', message: 'out of memory' });
    const memory = new Uint8Array(this.exports.memory.buffer);
    for (const piece of pieces) {
      memory.set(piece, address);
      memory[address + piece.length] = 0;
      address += piece.length + 1;
    }
  }

  /** A copy, because a view of the memory dies when the memory grows. */
  bytes(address: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, address, size).slice();
  }

  /** Reads a reply that gives the address and size of some bytes, and copies those. */
  replyBytes(reply: number): Uint8Array<ArrayBuffer> {
    const { address, size } = this.reply<{ address: number; size: number }>(reply);
    return this.bytes(address, size);
  }

  /** Reads a JSON reply, and throws if it is an error. */
  reply<Reply>(address: number): Reply {
    const rest = new Uint8Array(this.exports.memory.buffer, address);
    const reply: Reply & Partial<ErrorFields> = JSON.parse(
      decoder.decode(rest.subarray(0, rest.indexOf(0))),
    );
    if (reply.error) throw new EngineError(reply as ErrorFields);
    return reply;
  }
}
