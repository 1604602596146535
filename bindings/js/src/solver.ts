// The public Solver: it puts each query to one worker. The engine checks the options.

import { OxoError } from './error.ts';
import { type Instance, instantiate } from './instance.ts';
import { Pool, type StartThread } from './pool.ts';
import { Position } from './position.ts';
import { type Knowledge, MAX_TEXT_BYTES, type NetworkName, type TextQuestion } from './protocol.ts';
import type { Query, Solver } from './types.ts';

const refusal = (message: string) => new OxoError('invalid_argument', message);

// A copy, as the caller may change its own before the question's turn. One byte too many is enough
// to be refused.
function bytesOf(position: unknown = '') {
  if (position instanceof Uint8Array) {
    return new Uint8Array(position.subarray(0, MAX_TEXT_BYTES + 1));
  }
  let text = position instanceof Position ? position.toJSON() : position;
  if (Array.isArray(position)) text = JSON.stringify(position);
  if (typeof text === 'string') return new TextEncoder().encode(text.slice(0, MAX_TEXT_BYTES + 1));
  throw refusal('position must be a string, an array, a Uint8Array or a position');
}

// Checks only what JSON would lose on the way: NaN becomes null, which for seconds is no limit.
function questionOf<A extends TextQuestion['ask']>(ask: A, query: Query) {
  if (typeof query !== 'object' || query === null || Array.isArray(query)) {
    throw refusal('give an object, such as { game: "connect4", position: "4453" }');
  }
  if (query instanceof Position) throw refusal('give the position as { position }');
  const { position, signal, ...options } = query;
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw refusal('signal must be an AbortSignal');
  }
  for (const [name, value] of Object.entries<unknown>(options)) {
    const isPlain = ['string', 'boolean', 'undefined'].includes(typeof value);
    const isNumber = Number.isFinite(value) || (name === 'seconds' && value === Infinity);
    if (!isPlain && !isNumber) throw refusal(`${name} cannot be ${String(value)}`);
    if (['ask', 'text', 'record'].includes(name)) throw refusal(`${name} is not an option`);
  }
  return { ...options, ask, text: bytesOf(position) };
}

function solverOn(module: WebAssembly.Module, pool: Pool, knowledge: Knowledge): Solver {
  const method =
    <A extends TextQuestion['ask']>(ask: A) =>
    async (query: Query = {}) =>
      pool.ask(questionOf(ask, query), { ...knowledge, signal: query.signal, queue: 'all' });
  let rules: Promise<Instance> | undefined;
  return {
    async position(query = {}) {
      const question = questionOf('position', query);
      rules ??= instantiate(module);
      return new Position(await rules, (await rules).answer(question));
    },
    solve: method('solve'),
    analyze: method('analyze'),
    move: method('move'),
    explain: method('explain'),
    review: method('review'),
    puzzle: method('puzzle'),
    tree: method('tree'),
    close: () => pool.close(),
  };
}

export async function openSolver(
  files: Record<'wasm' | 'book' | NetworkName, Promise<Uint8Array>>,
  startThread: StartThread,
): Promise<Solver> {
  let solver: Solver | undefined;
  try {
    const [wasm, book, gomoku, rack, renju] = await Promise.all([
      files.wasm,
      files.book,
      files.gomoku,
      files.rack,
      files.renju,
    ]);
    const module = await WebAssembly.compile(wasm as BufferSource);
    const weights = { gomoku, rack, renju };
    solver = solverOn(module, new Pool(module, startThread), { book, weights });
    // Reports a worker that cannot start, or a damaged file, now and not at the first question.
    await solver.solve({ game: '1,1,1' });
    return solver;
  } catch (error) {
    solver?.close();
    const cause = error instanceof Error ? error.message : error;
    throw new OxoError('failed', `the solver could not start: ${cause}`);
  }
}
