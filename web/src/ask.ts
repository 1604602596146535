// The page's way to the engine. The rules and tiny games are answered at once, on the page's own
// thread, so that a game goes on whatever becomes of the workers or the network.

import workerAddress from 'oxo-engine/browser_worker.js?worker&url';
import {
  type Answer,
  type Asking,
  CONNECT_FOUR,
  type Game,
  type Instance,
  instantiate,
  type Knowledge,
  type NetworkName,
  Pool,
  type Progress,
  type Question,
  type RecordQuestion,
  WorkerFailure,
  webThread,
} from 'oxo-engine/internal';
import wasmAddress from 'oxo-engine/oxo.wasm?url';
import { download } from './download.ts';
import { newGame } from './link.ts';
import { messageOf, sentence } from './sentence.ts';
import { inColours, isGoban } from './sides.ts';

const FILE_WAIT_MS = 2000;

/** Receives faults once the page has started, apart from refused questions. */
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

/**
 * A file that only some games want, and can do without. `load` refuses a damaged one, and `loss`
 * says what its absence means.
 */
function lazyFile(name: string, load: (bytes: Uint8Array) => void, loss: string) {
  let loaded: Uint8Array | undefined;
  let lastFault = '';

  // Each search tries again, but the fault is reported only once.
  function reportAbsence(cause: unknown) {
    const fault = `${loss}: ${messageOf(cause)}.`;
    if (fault !== lastFault) faults.report(fault);
    lastFault = fault;
  }

  const arrival = kept(async () => {
    const bytes = await download(name);
    load(bytes);
    loaded = bytes;
    faults.withdraw(lastFault);
  });

  // Only the first search waits for the file. If it arrives later, later searches use it.
  const wait = kept(async () => {
    const waited = new Promise((resolve) => setTimeout(resolve, FILE_WAIT_MS));
    await Promise.race([arrival(), waited]);
    if (!loaded) reportAbsence('it is slow to arrive');
  });

  return async (isUrgent = true) => {
    arrival().catch(reportAbsence);
    if (isUrgent) await wait().catch(() => {});
    return loaded;
  };
}

const openingBook = lazyFile(
  'connect4.book',
  (bytes) => instance.loadBook(bytes),
  'Connect Four goes on without its opening book, and proves less',
);

const weightsOf = (name: NetworkName, game: string) =>
  lazyFile(
    `${name}.weights`,
    (bytes) => instance.loadWeights(bytes),
    `${game} goes on without its learned evaluation, and plays more weakly`,
  );
const networks = {
  gomoku: weightsOf('gomoku', 'Gomoku'),
  rack: weightsOf('rack', 'The game'),
  renju: weightsOf('renju', 'Renju'),
};

const emptyGames = new Map<string, Game>();

function emptyGame(game: string): Game {
  const known =
    emptyGames.get(game) ?? instance.answer({ ask: 'game', record: newGame(game).record });
  emptyGames.set(game, known);
  return known;
}

async function weightsFor(game: string): Promise<Knowledge['weights']> {
  const { network } = emptyGame(game);
  return network && { [network.name]: await networks[network.name](network.is_urgent) };
}

/** Call this first. */
export async function loadEngine(listener: Faults) {
  faults = listener;
  workerScript().catch(() => {}); // The first search reports it.
  // Not compileStreaming, which fails on a host that does not know the type of a .wasm file.
  module = await WebAssembly.compile(await download(wasmAddress));
  instance = await instantiate(module);
}

function cellsOf(game: string) {
  const [columns = 0, rows = 0] = game.split(',').map(Number);
  return columns * rows;
}

const LONG_ON_ANY_BOARD: RecordQuestion['ask'][] = ['steps', 'exercise', 'puzzle'];

/** Whether the answer takes less than a frame. */
export function isQuick({ ask, record }: RecordQuestion): boolean {
  return ask === 'game' || (!LONG_ON_ANY_BOARD.includes(ask) && cellsOf(record.game) <= 9);
}

/** Every answer passes through here, and so calls the sides what the board shows. */
function withSideNames<A>(question: Question, answer: A): A {
  if (!('record' in question) || question.ask === 'sgf') return answer;
  return isGoban(emptyGame(question.record.game).board) ? inColours(answer) : answer;
}

/** Answers a quick question, or throws the engine's refusal. */
export function askNow<Q extends Question>(question: Q): Answer<Q> {
  return withSideNames(question, instance.answer(question));
}

let workerFault: string | undefined;

/** Sends `recovered` when a worker answers after one has failed. */
export const workerEvents = new EventTarget();

function noteRecovery() {
  if (workerFault === undefined) return;
  faults.withdraw(workerFault);
  workerFault = undefined;
  workerEvents.dispatchEvent(new Event('recovered'));
}

export async function ask<Q extends RecordQuestion>(
  question: Q,
  asking: Asking,
): Promise<Answer<Q>> {
  const searched = question.seconds === undefined ? '' : question.record.game;
  const book = searched === CONNECT_FOUR ? await openingBook() : undefined;
  const weights = searched ? await weightsFor(searched) : undefined;
  // Questions with no time limit are short, but come in bursts, as from a slider. Each kind waits
  // its turn, and does not start a worker apiece.
  const queue = question.seconds === undefined ? question.ask : undefined;
  try {
    const workers = await pool().catch((error) => {
      throw new WorkerFailure(`the engine cannot search: ${messageOf(error)}`);
    });
    const onProgress = (progress: Progress) =>
      asking.onProgress?.(withSideNames(question, progress));
    const answer = await workers.ask(question, { ...asking, onProgress, queue, book, weights });
    noteRecovery();
    return withSideNames(question, answer);
  } catch (error) {
    if (error instanceof WorkerFailure) {
      workerFault = `${sentence(error)} Your game is kept.`;
      faults.report(workerFault);
    }
    throw error;
  }
}
