// The package in Node.

import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import type { Listener, Thread } from './pool.ts';
import type { Report } from './protocol.ts';
import { openSolver } from './solver.ts';
import type { Solver } from './types.ts';

export { OxoError } from './error.ts';
export type * from './types.ts';

// The worker keeps the program alive only while a question is pending.
function startThread(hear: Listener): Thread {
  // The program's own flags, such as --input-type, may be wrong for a worker.
  const worker = new Worker(new URL('./node_worker.js', import.meta.url), { execArgv: [] });
  worker.on('error', (error) => hear({ crash: String(error) }));
  worker.on('message', (report: Report) => {
    if (!('progress' in report)) worker.unref();
    hear(report);
  });
  return {
    post(job) {
      worker.ref();
      worker.postMessage(job);
    },
    stop: () => worker.terminate(),
  };
}

/** Starts a solver on a thread of its own. */
export function createSolver(): Promise<Solver> {
  const read = (name: string) => readFile(new URL(name, import.meta.url));
  return openSolver(
    {
      wasm: read('oxo.wasm'),
      book: read('connect4.book'),
      gomoku: read('gomoku.weights'),
      rack: read('rack.weights'),
      renju: read('renju.weights'),
    },
    startThread,
  );
}
