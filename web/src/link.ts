// All that the address holds. Links are kept and shared, so every version must open for ever:
// docs/web.md has the format, and tests/link.spec.ts links that may never break.

import {
  type Answers,
  type GameRecord,
  LEVELS,
  type Level,
  type Players,
  RUNGS,
  type Strength,
  TIC_TAC_TOE,
  type TreeOptions,
} from 'oxo-engine/internal';

const VERSION = '1';
const MAX_LENGTH = 8192;
const MAX_STEP = 99_999_999;
const MAX_PUZZLE_MOVES = 12;

export const VIEWS = ['play', 'puzzle', 'timeline', 'tree', 'photo', 'arduino'] as const;
export const SKETCHES = [
  'LedBoard',
  'LcdBoard',
  'ConnectFour',
  'Serial4x4',
  'Serial5x5',
  'Minimal',
] as const;
export const EXAMPLES = ['three', 'faster', 'empty', '4x4'] as const;
const STARTERS = ['human', 'arduino'] as const;
const STRENGTHS = [...LEVELS, ...RUNGS] as const;
const PLAYERS = ['human', ...STRENGTHS] as const;

export type View = (typeof VIEWS)[number];
export type Sketch = (typeof SKETCHES)[number];
export type Example = (typeof EXAMPLES)[number];

/** How a game on the Uno began. The seed is that of the simulated one's random choices. */
export interface UnoStart {
  starter: (typeof STARTERS)[number];
  level: Level;
  seed: number;
}

/** The side to move at the record's start wins in `moves`. The record's moves are those found. */
export interface Puzzle {
  record: GameRecord;
  moves: number;
  /** Its result has changed the difficulty, which only the first one does. */
  counted?: boolean;
}

/** A game of practice. The record's moves are the user's right ones, and the engine's. */
export interface Practice {
  record: GameRecord;
  seed: number;
  /** The move at which the user last went wrong, counted from 1, or 0. */
  missed: number;
  /** It was played from the start without a mistake. */
  isClean: boolean;
}

/** What the user has asked for in the review of the link's game. */
export interface Study {
  /** The move that is being studied, counted from 1, or 0. */
  mistake: number;
  revealed: boolean;
  /** The move that was tried in its place, or ''. */
  tried: string;
}

export interface Link {
  view: View;
  record: GameRecord;
  /** Which moves were the engine's, counted from 1. */
  engine: number[];
  /** Which of those were the perfect level's unproved guesses. */
  guesses: number[];
  /** How many of the moves were typed or pasted as one position. */
  loaded: number;
  /** Set if the game was begun on the Uno. */
  uno: UnoStart | null;
  /** Set once a review has been asked for, or used. */
  review: Study | null;
  players: Players;
  /** The engine's level, which outlasts a game between two people. */
  level: Strength;
  /** It is the engine's turn, but nobody has asked it to move. */
  waiting: boolean;
  verdicts: boolean;
  tree: TreeOptions;
  /** What the Tree shows in place of the game. */
  example: Example | '';
  /** The Tree's step, counted from 1. */
  step: number | 'last';
  /** The Tree is a sheet to fill in. */
  exercise: boolean;
  answers: Answers;
  puzzle: Puzzle | null;
  /** The Puzzle view shows this in place of the puzzle. */
  practice: Practice | null;
  sketch: Sketch;
}

/** The part of a link that begins a new game. */
export function newGame(
  game: string,
  start = '',
): Pick<Link, 'record' | 'engine' | 'guesses' | 'loaded' | 'uno' | 'review'> {
  return {
    record: { game, start, moves: [], undone: 0 },
    engine: [],
    guesses: [],
    loaded: 0,
    uno: null,
    review: null,
  };
}

export const isUntouched = ({ start, moves }: GameRecord) => !start && moves.length === 0;

/** Whether the user has done anything to the game that a fresh page has. */
export const hasGame = ({ record }: Link) => record.game !== TIC_TAC_TOE || !isUntouched(record);

export const HOME: Link = {
  view: 'play',
  ...newGame(TIC_TAC_TOE),
  players: { x: 'human', o: 'perfect' },
  level: 'perfect',
  waiting: false,
  verdicts: false,
  tree: { alpha_beta: false, faster_wins: false, depth: null },
  example: '',
  step: 1,
  exercise: false,
  answers: {},
  puzzle: null,
  practice: null,
  sketch: 'LedBoard',
};

function fieldsOf(link: Link) {
  const { view, record, engine, guesses, loaded, uno, players, tree, example, step, sketch } = link;
  const fields = {
    view,
    ...record,
    engine,
    guesses,
    loaded,
    ...players,
    level: players.x === 'human' && players.o === 'human' ? link.level : 'perfect',
    waiting: Number(link.waiting),
    verdicts: Number(link.verdicts),
    review: Number(link.review !== null),
    mistake: link.review?.mistake ?? 0,
    why: Number(link.review?.revealed ?? false),
    tried: link.review?.tried ?? '',
    alphabeta: Number(tree.alpha_beta),
    faster: Number(tree.faster_wins),
    depth: tree.depth ?? 0,
    example,
    step,
    exercise: Number(link.exercise),
    answers: Object.entries(link.answers).map(
      ([path, answer]) => `${path.slice(1).replaceAll('/', '.')}:${answer}`,
    ),
    of: link.puzzle?.record.game ?? TIC_TAC_TOE,
    puzzle: link.puzzle?.record.start ?? '',
    win: link.puzzle?.moves ?? 1,
    found: link.puzzle?.record.moves ?? [],
    counted: Number(link.puzzle?.counted ?? false),
    practice: link.practice?.record.game ?? '',
    line: link.practice?.record.moves ?? [],
    seed: link.practice?.seed ?? 0,
    missed: link.practice?.missed ?? 0,
    clean: Number(link.practice?.isClean ?? false),
    sketch,
    uno: uno ? [uno.starter, uno.level, uno.seed] : '',
  };
  return Object.entries(fields).map(([name, value]): [string, string] => [name, String(value)]);
}

const DEFAULTS = new Map(fieldsOf(HOME));

export function formatLink(link: Link): string {
  const given = fieldsOf(link).filter(([name, value]) => value !== DEFAULTS.get(name));
  const query = new URLSearchParams([['v', VERSION], ...given]);
  // These are safe after a #, and a link reads better with them.
  const text = query.toString().replace(/%2C|%2F|%3A/g, decodeURIComponent);
  // Mail and chat programs would take a last dot for the end of a sentence.
  return `#${text.replace(/\.$/, '%2E')}`;
}

/**
 * A link copied from a sentence may end in its punctuation, but a board may end in dots of its own.
 * So here is the link as it is, and then with one mark fewer at a time.
 */
export function readingsOf(hash: string, marks = 4): string[] {
  const shorter = hash.replace(/([.,;:!?)\]>'"]|%22|%3E)$/i, '');
  return shorter === hash || marks === 0 ? [hash] : [hash, ...readingsOf(shorter, marks - 1)];
}

/** Throws on a damaged link. Whether its game and moves are legal is for the engine to say. */
export function parseLink(hash: string): Link {
  if (hash.length <= 1) return HOME;
  if (hash.length > MAX_LENGTH) throw new Error(`it is longer than ${MAX_LENGTH} characters`);
  const query = new URLSearchParams(hash.slice(1));
  if (query.get('v') !== VERSION) {
    const isNewer = Number(query.get('v')) > Number(VERSION);
    throw new Error(isNewer ? 'it was made by a later release of oxo' : 'it has no v=1');
  }

  const text = (name: string) => query.get(name) ?? DEFAULTS.get(name) ?? '';
  const list = (name: string) => text(name).split(/[, ]/).filter(Boolean);
  const flag = (name: string) => choice(name, ['0', '1']) === '1';
  const numbers = (name: string) => list(name).map((digits) => number(name, digits));

  function choice<T extends string>(name: string, choices: readonly T[], given = text(name)): T {
    const found = choices.find((word) => word.toLowerCase() === given.toLowerCase());
    if (found === undefined) throw new Error(`its ${name} is not one of ${choices.join(', ')}`);
    return found;
  }

  function number(name: string, digits = text(name), most = 999): number {
    if (/^\d+$/.test(digits) && Number(digits) <= most) return Number(digits);
    throw new Error(`its ${name} is not a number from 0 to ${most}`);
  }

  function unoStart(): UnoStart {
    const [starter = '', level = '', seed = ''] = list('uno');
    return {
      starter: choice('uno', STARTERS, starter),
      level: choice('uno', LEVELS, level),
      seed: number('uno', seed, 255),
    };
  }

  function answer(given: string): [string, Answers[string]] {
    const [, moves, value] = /^([a-z\d.]*):(cut|-?\d{1,3})$/.exec(given) ?? [];
    if (moves === undefined) throw new Error('its answers are not written like b2.c3:10');
    return [moves && `/${moves.replaceAll('.', '/')}`, value === 'cut' ? value : Number(value)];
  }

  function puzzle(): Puzzle {
    const [moves, found] = [number('win', text('win'), MAX_PUZZLE_MOVES), list('found')];
    if (found.length >= 2 * moves) throw new Error('its puzzle has no moves left');
    const record = { game: text('of'), start: text('puzzle'), moves: found, undone: 0 };
    return { record, moves, counted: flag('counted') };
  }

  function practice(): Practice {
    return {
      record: { ...newGame(text('practice')).record, moves: list('line') },
      seed: number('seed', text('seed'), Number.MAX_SAFE_INTEGER),
      missed: number('missed'),
      isClean: flag('clean'),
    };
  }

  return {
    view: choice('view', VIEWS),
    record: {
      game: text('game'),
      start: text('start'),
      moves: list('moves'),
      undone: number('undone'),
    },
    engine: numbers('engine'),
    guesses: numbers('guesses'),
    loaded: number('loaded'),
    uno: text('uno') ? unoStart() : null,
    review: flag('review')
      ? { mistake: number('mistake'), revealed: flag('why'), tried: text('tried') }
      : null,
    players: { x: choice('x', PLAYERS), o: choice('o', PLAYERS) },
    level: choice('level', STRENGTHS),
    waiting: flag('waiting'),
    verdicts: flag('verdicts'),
    tree: {
      alpha_beta: flag('alphabeta'),
      faster_wins: flag('faster'),
      depth: number('depth') || null,
    },
    example: text('example') ? choice('example', EXAMPLES) : '',
    step: text('step') === 'last' ? 'last' : number('step', text('step'), MAX_STEP) || 1,
    exercise: flag('exercise'),
    answers: Object.fromEntries(list('answers').map(answer)),
    puzzle: text('puzzle') ? puzzle() : null,
    practice: text('practice') ? practice() : null,
    sketch: choice('sketch', SKETCHES),
  };
}
