// The WebAssembly module, as functions. binding/exports.cpp is the other end.

import type { Answer, Progress, Question } from './protocol.ts';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  input(size: number): number;
  answer(): number;
  load_book(): number;
}

/** The engine will not answer that, and says why. It is ready for the next question. */
export class Refusal extends Error {}

export interface Instance {
  answer<Q extends Question>(question: Q): Answer<Q>;
  loadBook(bytes: Uint8Array): void;
}

export async function instantiate(
  module: WebAssembly.Module,
  report?: (at: Progress) => void,
): Promise<Instance> {
  const NOT_SUPPORTED = 58;
  const refuse = () => NOT_SUPPORTED;
  const instance = await WebAssembly.instantiate(module, {
    page: { progress: (address: number) => report?.(read(address)) },
    wasi_snapshot_preview1: {
      clock_time_get(_clock: number, _precision: bigint, address: number) {
        const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
        new DataView(exports.memory.buffer).setBigUint64(address, nanoseconds, true);
        return 0;
      },
      // The C library wants these for its last words. The engine itself does no I/O.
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

  function call<T>(bytes: Uint8Array, entry: () => number): T {
    const address = exports.input(bytes.length);
    new Uint8Array(exports.memory.buffer).set(bytes, address);
    const answer = read<object>(entry());
    if ('error' in answer) throw new Refusal(String(answer.error));
    return answer as T;
  }

  exports._initialize();
  return {
    answer: (question) => call(new TextEncoder().encode(JSON.stringify(question)), exports.answer),
    loadBook: (bytes) => call(bytes, exports.load_book),
  };
}
