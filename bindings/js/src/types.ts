// All that the package promises, beside `createSolver` and `OxoError`.

export type Side = 'x' | 'o';

/** A side of a board that is written in colours. */
export type Colour = 'red' | 'yellow' | 'blue' | 'black' | 'white';

/** Anything but `unknown` is proved. */
export type Value = 'win' | 'draw' | 'loss' | 'unknown';

export type Level = 'easy' | 'medium' | 'hard' | 'perfect' | 'testing';

/** The ladder of levels, from a child's opponent to one that seldom errs. */
export type Rung = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** A convention that a position's text cannot show. */
export type Notation = 'standard' | 'columns0' | 'xy' | 'by-column';

/** A cell of a board, or a move. On a board 0 and null are empty, 1 is X, and 2 or -1 is O. */
type Entry = string | number | null;

/** A board and the side to move. It never changes: `play` returns another. */
export interface Position {
  /** The rules, as in `7,6,4,gravity`. */
  readonly game: string;
  /** On a won board, the loser. */
  readonly turn: Side;
  /** The legal moves, as the names of cells. */
  readonly moves: readonly string[];
  /** Null until the game is over. */
  readonly result: Side | 'draw' | null;
  /** The cells of the rows that won; empty until then. */
  readonly winningCells: readonly string[];
  /** The position after a cell such as `"b2"`, or a column such as `"4"`. Throws an `OxoError`. */
  play(move: string): Position;
  /** The stone on a cell. */
  at(cell: string): Side | null;
  /** The same position for all its mirror images. */
  canonical(): Position;
  /** The rows from the top, as in `xo./.x./..o`. */
  toString(): string;
  /** Text that any query reads back, with the game and the turn. */
  toJSON(): string;
}

export interface Query {
  /** Such as `connect4` or `5,5,4`. By default a link's or a saved game's own, or tic-tac-toe. */
  game?: string;
  /** A board, moves or a link, or a saved game's bytes. By default the empty board. */
  position?: Position | string | readonly (Entry | readonly Entry[])[] | Uint8Array;
  /** The side to move on a board, and the side that starts a list of moves. */
  turn?: Side | Colour;
  /** The side that made the first move. */
  began?: Side | Colour;
  /** Which game of a file that holds several, from 1. */
  gameNumber?: number;
  notation?: Notation;
  /** When to give up and answer with what is known. `Infinity` is never. */
  seconds?: number;
  /** Stops the search, and rejects its promise with the signal's reason. */
  signal?: AbortSignal;
}

export interface ValueQuery extends Query {
  /** Find who wins but not how soon, which is faster. */
  weak?: boolean;
}

export interface MoveQuery extends Query {
  /** `perfect` by default. */
  level?: Level | Rung;
  /** A whole number that decides the random choices; 0 by default. */
  seed?: number;
  /** Choose afresh at each call, so that games differ. */
  vary?: boolean;
  /** Play perfectly, and where lost or drawn the move that is hardest to answer. */
  testing?: boolean;
}

export interface ExplainQuery extends Query {
  /** By default a best move. */
  move?: string;
}

export interface PuzzleQuery extends Pick<Query, 'game' | 'seconds' | 'signal'> {
  /** The winner's moves, from 1 to 12; 2 by default. */
  moves?: number;
  /** The same seed gives the same puzzle; 0 by default. */
  seed?: number;
}

/** The options of `oxo tree`. */
export interface TreeQuery extends Omit<Query, 'seconds'> {
  alphaBeta?: boolean;
  fasterWins?: boolean;
  depth?: number;
  step?: number;
  levels?: number;
  blank?: boolean;
}

export interface Evaluation {
  value: Value;
  /** Both sides' moves to the end. Null for a draw, and where it was not established. */
  plies: number | null;
  /** Under gravity, in the convention of the public Connect Four test sets. */
  score?: number | null;
}

/** A position's value, for the side to move. */
export interface Solution extends Evaluation {
  game: string;
  /** The rows from the top, as in `xo./.x./..o`. */
  position: string;
  turn: Side;
  /** Null until the game is over. */
  result: Side | 'draw' | null;
  nodes: number;
  seconds: number;
}

/** A move's value, for the side that plays it. */
export interface MoveEvaluation extends Evaluation {
  /** A cell's name, from `a1` at the bottom left. */
  move: string;
  /** In tic-tac-toe, the textbook's score: above 0 for a win, and higher for a faster one. */
  rating?: number;
  /** For the best five unproved moves, a guess at the points to expect: 1 a win, 0.5 a draw. */
  estimate?: number;
  /** With an estimate, the play that the search expects, from this move on. */
  line?: string[];
}

export interface Analysis extends Solution {
  /** Every legal move, best first. */
  moves: MoveEvaluation[];
  /** A best line, as far as the time allowed. */
  line: string[];
}

export interface Choice {
  /** A cell's name, from `a1` at the bottom left. */
  move: string;
  /** The move is known to keep the position's value. */
  proved: boolean;
}

/** Why a move has its value. */
export interface Reason {
  /** In words. */
  reason: string;
  /** Such as `fork`, or `none` where there is no short reason. */
  kind: string;
  /** Best play, as far as it is known. The first `shown` moves are worth drawing. */
  line: string[];
  shown: number;
  /** The cells that it turns on, and the rows that would win there. */
  cells: string[];
  rows: string[][];
  /** In a `pairing` or a `follow_up`, `owner` answers either cell of a pair with the other. */
  pairs?: [string, string][];
  owner?: Side;
}

export interface Explanation extends Omit<MoveEvaluation, 'estimate' | 'line'>, Reason {}

/** A move that is proved to have given up value, for the side that played it. */
export interface Mistake extends Reason {
  /** Counted from 1. */
  ply: number;
  side: Side;
  move: string;
  from: Value;
  to: Value;
  better: string[];
}

/** A move that a heuristic search thinks bad. `better` is its guess, and a value may be unknown. */
export interface LikelyMistake extends Mistake {
  /** The points to expect after the better move, and after this one. */
  estimates: [number, number];
}

export interface Review extends Pick<Solution, 'game' | 'position' | 'turn' | 'result'> {
  mistakes: Mistake[];
  /** Missed wins in one and missed blocks that are not among the mistakes. */
  oversights: Mistake[];
  /** Other moves in a lost game that allowed a tactic, where the best defence was far longer. */
  quick_losses: Mistake[];
  /** The plies of at most three of all the mistakes, the easiest to see first. */
  lessons: number[];
  /** The share of each side's judged moves that kept the value, where some move would not have. */
  accuracy: Record<Side, number | null>;
  /** The plies that could not be judged in the time. */
  unproved: number[];
  likely_mistakes: LikelyMistake[];
}

export interface Puzzle extends Pick<Solution, 'game' | 'position' | 'turn'>, Reason {
  /** The one move that wins in `plies`. */
  solution: string;
  plies: number;
  seed: number;
}

/** Answers in the order of asking, on a thread of its own, and remembers its work. */
export interface Solver {
  /** A position to play on from, with no further waiting. */
  position(query?: Omit<Query, 'seconds' | 'signal'>): Promise<Position>;
  /** Who wins, and how soon. By default it has no time limit. */
  solve(query?: ValueQuery): Promise<Solution>;
  /** What every move leads to. By default it stops after 2.5 seconds. */
  analyze(query?: ValueQuery): Promise<Analysis>;
  /** The move of a player at a level. By default it stops after 2.5 seconds. */
  move(query?: MoveQuery): Promise<Choice>;
  /** Why a move has its value. By default it stops after 2.5 seconds. */
  explain(query?: ExplainQuery): Promise<Explanation>;
  /** The mistakes in the moves that `position` lists. By default it stops after 15 seconds. */
  review(query?: Query): Promise<Review>;
  /** A win in so many moves, with one solution. By default it fails after 60 seconds. */
  puzzle(query?: PuzzleQuery): Promise<Puzzle>;
  /** Minimax's tree as a standalone picture. */
  tree(query?: TreeQuery): Promise<{ svg: string }>;
  /** Frees the thread and its memory. Unanswered and later calls fail with the code `closed`. */
  close(): void;
}

/** Later releases may add codes. */
export type ErrorCode =
  | 'invalid_argument'
  | 'bad_notation'
  | 'needs_columns0'
  | 'needs_xy'
  | 'needs_by_column'
  | 'needs_turn'
  | 'needs_began'
  | 'needs_game_number'
  | 'wrong_size'
  | 'illegal_move'
  | 'impossible_position'
  | 'game_over'
  | 'unsupported_game'
  | 'cancelled'
  | 'closed'
  | 'failed';
