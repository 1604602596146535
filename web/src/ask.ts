// The page's way to the engine. The rules and tiny games are answered at once, on the page's own
// thread, so that a game goes on whatever becomes of the workers or the network.

import workerAddress from 'oxo-engine/browser_worker.js?worker&url';
import {
  type Answer,
  type Asking,
  CONNECT_FOUR,
  type Instance,
  instantiate,
  Pool,
  type Question,
  type RecordQuestion,
  WorkerFailure,
  webThread,
} from 'oxo-engine/internal';
import wasmAddress from 'oxo-engine/oxo.wasm?url';
import { download } from './download.ts';
import { messageOf, sentence } from './sentence.ts';

const BOOK_PATIENCE_MS = 2000;

/** Hears of what goes wrong once the page has started, apart from refused questions. */
interface Faults {
  report(fault: string): void;
  withdraw(fault: string): void;
}

let module: WebAssembly.Module;
let instance: Instance;
let faults: Faults;

/** Remembers what `load` gives. After a failure, the next call tries again. */
function kept<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

// Workers come and go, so their script is held in memory, where no network is needed to reach it.
const workerScript = kept(async () =>
  URL.createObjectURL(new Blob([await download(workerAddress)], { type: 'text/javascript' })),
);

const pool = kept(async () => {
  const address = await workerScript();
  return new Pool(module, (hear) => webThread(new Worker(address), hear));
});

let book: Uint8Array | undefined;
let bookFault = '';

const requestBook = kept(async () => {
  const arriving = download('connect4.book').then((bytes) => {
    instance.loadBook(bytes); // This refuses a damaged one.
    book = bytes;
    faults.withdraw(bookFault);
  });
  // One request is waited for once. A slow one still counts when it arrives.
  const waited = new Promise((resolve) => setTimeout(resolve, BOOK_PATIENCE_MS));
  arriving.catch(reportNoBook);
  await Promise.race([arriving, waited]);
  if (!book) reportNoBook('it is slow to arrive');
});

// Each search tries again, but the user need hear of it only once.
function reportNoBook(cause: unknown) {
  const fault = `Connect Four goes on without its opening book, and proves less: ${messageOf(cause)}.`;
  if (fault !== bookFault) faults.report(fault);
  bookFault = fault;
}

/** Call this first. */
export async function loadEngine(listener: Faults) {
  faults = listener;
  workerScript().catch(() => {}); // The first search reports it.
  // Not compileStreaming, which fails on a host that does not know the type of a .wasm file.
  module = await WebAssembly.compile(await download(wasmAddress));
  instance = await instantiate(module);
}

const LONG_ON_ANY_BOARD: RecordQuestion['ask'][] = ['tree', 'exercise', 'puzzle', 'solution'];

/** Whether the answer takes less than a frame. */
export function isQuick({ ask, record }: RecordQuestion): boolean {
  const [columns = 0, rows = 0] = record.game.split(',').map(Number);
  return ask === 'game' || (!LONG_ON_ANY_BOARD.includes(ask) && columns * rows <= 9);
}

/** Answers a quick question, or throws the engine's refusal. */
export function askNow<Q extends Question>(question: Q): Answer<Q> {
  return instance.answer(question);
}

export async function ask<Q extends RecordQuestion>(
  question: Q,
  asking: Asking,
): Promise<Answer<Q>> {
  const needsBook = question.seconds !== undefined && question.record.game === CONNECT_FOUR;
  if (needsBook) await requestBook().catch(() => {});
  // Questions with no time limit are short, but come in bursts, as from a slider. Each kind waits
  // its turn, and does not start a worker apiece.
  const queue = question.seconds === undefined ? question.ask : undefined;
  try {
    const workers = await pool().catch((error) => {
      throw new WorkerFailure(`the engine cannot search: ${messageOf(error)}`);
    });
    return await workers.ask(question, { ...asking, queue, book: needsBook ? book : undefined });
  } catch (error) {
    if (error instanceof WorkerFailure) faults.report(`${sentence(error)} Your game is kept.`);
    throw error;
  }
}
