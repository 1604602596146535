// What a worker does, in Node or in a browser.

import { OxoError } from './error.ts';
import { type Instance, instantiate } from './instance.ts';
import type { Job, Report } from './protocol.ts';

let instance: Instance | undefined;
let hasBook = false;
const loadedWeights = new Set<string>();

export async function work(job: Job, send: (report: Report) => void) {
  const { module, question, book, weights } = job;
  try {
    instance ??= await instantiate(module, (progress) => send({ progress }));
    if (book && !hasBook) instance.loadBook(book);
    hasBook ||= book !== undefined;
    for (const [game, bytes] of Object.entries(weights ?? {})) {
      if (!bytes || loadedWeights.has(game)) continue;
      instance.loadWeights(bytes);
      loadedWeights.add(game);
    }
    send({ answer: instance.answer(question) });
  } catch (error) {
    // Anything else, such as a trap, leaves the module's memory in an unknown state.
    if (error instanceof OxoError) send({ error: error.message, code: error.code });
    else send({ crash: String(error) });
  }
}
