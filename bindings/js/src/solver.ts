// The public Solver: it checks a query, and puts it to one worker.

import { OxoError } from './error.ts';
import { Pool, type StartThread } from './pool.ts';
import { type CommandQuestion, type Knowledge, MAX_TEXT_BYTES } from './protocol.ts';
import type * as api from './types.ts';
import type { ErrorCode, Solver } from './types.ts';

type AnyQuery = api.ValueQuery & api.MoveQuery & api.ExplainQuery & api.PuzzleQuery & api.TreeQuery;
type Kind = [wanted: string, fits: (value: unknown) => boolean];

const isString = (value: unknown) => typeof value === 'string';

const FLAG: Kind = ['true or false', (value) => typeof value === 'boolean'];
const COUNT: Kind = [
  'a whole number from 1',
  (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) < 2 ** 31,
];

const OPTIONS: Record<keyof AnyQuery, Kind> = {
  game: ['a string, such as "connect4"', isString],
  position: [
    'a string, an array or a Uint8Array',
    (value) => isString(value) || Array.isArray(value) || value instanceof Uint8Array,
  ],
  turn: ['"x" or "o"', isString],
  notation: ['a string, such as "xy"', isString],
  seconds: ['a number above 0', (value) => typeof value === 'number' && value > 0],
  signal: ['an AbortSignal', (value) => value instanceof AbortSignal],
  weak: FLAG,
  level: ['a level, such as "hard"', (value) => isString(value) || typeof value === 'number'],
  seed: ['a whole number from 0', (value) => Number.isSafeInteger(value) && Number(value) >= 0],
  move: ['a string, such as "b2"', isString],
  moves: COUNT,
  alphaBeta: FLAG,
  fasterWins: FLAG,
  depth: COUNT,
  step: COUNT,
  levels: COUNT,
  blank: FLAG,
};

const HINTS: Partial<Record<ErrorCode, string>> = {
  needs_columns0: '; if they count from 0, pass notation: "columns0"',
  needs_xy: '; if it is 0,0 at the top left, pass notation: "xy"',
  needs_by_column: '; for columns from the bottom up, pass notation: "by-column"',
  wrong_size: '; for another size, give that game',
};

// A misspelt option is refused, since the answer without it would be to another question.
function check(query: AnyQuery) {
  const refusal = (message: string) => new OxoError('invalid_argument', message);
  if (typeof query !== 'object' || query === null || Array.isArray(query)) {
    throw refusal('give an object, such as { game: "connect4", position: "4453" }');
  }
  for (const [name, value] of Object.entries(query)) {
    if (!Object.hasOwn(OPTIONS, name)) {
      throw refusal(`${name} is not an option; there are ${Object.keys(OPTIONS).join(', ')}`);
    }
    const [wanted, fits] = OPTIONS[name as keyof AnyQuery];
    if (value !== undefined && !fits(value)) throw refusal(`${name} must be ${wanted}`);
  }
}

// A copy, as the caller may change its own before the question's turn. One byte too many is enough
// to be refused.
function bytesOf(position: AnyQuery['position'] = '') {
  if (position instanceof Uint8Array)
    return new Uint8Array(position.subarray(0, MAX_TEXT_BYTES + 1));
  const text = typeof position === 'string' ? position : JSON.stringify(position);
  return new TextEncoder().encode(text.slice(0, MAX_TEXT_BYTES + 1));
}

function questionOf<C extends CommandQuestion['command']>(command: C, query: AnyQuery) {
  check(query);
  const { position, signal: _, weak = false, level = 'perfect', seed = 0, ...others } = query;
  const options = { ...others, weak, level: String(level), seed };
  return { ask: 'command' as const, command, text: bytesOf(position), ...options };
}

function solverOn(pool: Pool, knowledge: Knowledge): Solver {
  const method =
    <C extends CommandQuestion['command']>(command: C) =>
    async (query: AnyQuery = {}) => {
      const question = questionOf(command, query);
      const asking = { ...knowledge, signal: query.signal, queue: 'all' };
      return pool.ask(question, asking).catch((error) => {
        const hint = error instanceof OxoError && HINTS[error.code];
        throw hint ? new OxoError(error.code, error.message + hint) : error;
      });
    };
  return {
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
  wasmFile: Promise<Uint8Array>,
  bookFile: Promise<Uint8Array>,
  weightsFile: Promise<Uint8Array>,
  startThread: StartThread,
): Promise<Solver> {
  let solver: Solver | undefined;
  try {
    const [wasm, book, weights] = await Promise.all([wasmFile, bookFile, weightsFile]);
    const pool = new Pool(await WebAssembly.compile(wasm as BufferSource), startThread);
    solver = solverOn(pool, { book, weights });
    // So that a worker that cannot start, or a damaged file, is heard of now.
    await solver.solve({ game: '1,1,1' });
    return solver;
  } catch (error) {
    solver?.close();
    const cause = error instanceof Error ? error.message : error;
    throw new OxoError('failed', `the solver could not start: ${cause}`);
  }
}
