// The WebAssembly module, as functions. ../wasm/exports.cpp is the other end.

import { OxoError, type Refusal } from './error.ts';
import type { Answer, Progress, Question } from './protocol.ts';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  input(size: number): number;
  answer(): number;
  load_book(): number;
  load_weights(): number;
}

/** A refusal is an OxoError, after which the engine is ready for the next question. */
export interface Instance {
  answer<Q extends Question>(question: Q): Answer<Q>;
  loadBook(bytes: Uint8Array): void;
  loadWeights(bytes: Uint8Array): void;
}

export async function instantiate(
  module: WebAssembly.Module,
  report?: (at: Progress) => void,
): Promise<Instance> {
  const NOT_SUPPORTED = 58;
  const refuse = () => NOT_SUPPORTED;
  const instance = await WebAssembly.instantiate(module, {
    host: { progress: (address: number) => report?.(read(address)) },
    // Not node:wasi, which can crash the process once the table is allocated (docs/javascript.md).
    wasi_snapshot_preview1: {
      clock_time_get(_clock: number, _precision: bigint, address: number) {
        const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
        new DataView(exports.memory.buffer).setBigUint64(address, nanoseconds, true);
        return 0;
      },
      // The C library imports these to report an abort. The engine itself does no I/O.
      fd_close: refuse,
      fd_seek: refuse,
      fd_write: refuse,
    },
  });
  const exports = instance.exports as unknown as Exports;

  function read<T>(address: number): T {
    const bytes = new Uint8Array(exports.memory.buffer, address);
    return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
  }

  function call<T>(entry: () => number, head: Uint8Array, tail?: Uint8Array): T {
    const address = exports.input(head.length + (tail?.length ?? 0));
    const memory = new Uint8Array(exports.memory.buffer, address);
    memory.set(head);
    if (tail) memory.set(tail, head.length);
    const answer = read<Refusal | { error?: undefined }>(entry());
    if (answer.error !== undefined) throw new OxoError(answer.code, answer.error, answer.offers);
    return answer as T;
  }

  exports._initialize();
  return {
    answer(question) {
      const { text, ...rest } = question as { text?: Uint8Array };
      return call(exports.answer, new TextEncoder().encode(`${JSON.stringify(rest)}\0`), text);
    },
    loadBook: (bytes) => call(exports.load_book, bytes),
    loadWeights: (bytes) => call(exports.load_weights, bytes),
  };
}
