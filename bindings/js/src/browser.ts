// The package in a browser. Addresses are written in the one form that bundlers follow.

import { openSolver } from './solver.ts';
import type { Solver } from './types.ts';
import { webThread } from './web_thread.ts';

export { OxoError } from './error.ts';
export type * from './types.ts';

async function download(address: URL) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave the status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Starts a solver on a thread of its own. */
export function createSolver(): Promise<Solver> {
  return openSolver(
    {
      wasm: download(new URL('./oxo.wasm', import.meta.url)),
      book: download(new URL('./connect4.book', import.meta.url)),
      gomoku: download(new URL('./gomoku.weights', import.meta.url)),
      rack: download(new URL('./rack.weights', import.meta.url)),
      renju: download(new URL('./renju.weights', import.meta.url)),
    },
    (hear) =>
      webThread(
        new Worker(new URL('./browser_worker.js', import.meta.url), { type: 'module' }),
        hear,
      ),
  );
}
