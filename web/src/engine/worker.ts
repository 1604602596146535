import { type Instance, instantiate, Refusal } from './instance.ts';
import type { Job, Report } from './protocol.ts';

const send = (report: Report) => postMessage(report);

let instance: Instance | undefined;
let hasBook = false;

self.onmessage = async ({ data: { module, question, book } }: MessageEvent<Job>) => {
  try {
    instance ??= await instantiate(module, (progress) => send({ progress }));
    if (book && !hasBook) instance.loadBook(book);
    hasBook ||= book !== undefined;
    send({ answer: instance.answer(question) });
  } catch (error) {
    // Anything else, such as a trap, leaves the module's memory in an unknown state.
    send(error instanceof Refusal ? { error: error.message } : { crash: String(error) });
  }
};
