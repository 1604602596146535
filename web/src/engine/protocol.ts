// What the page may ask the engine, and the answers. The other end is in binding/.

export type Side = 'x' | 'o';
export type Value = 'win' | 'draw' | 'loss' | 'unknown';

export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];
export type Players = Record<Side, 'human' | Level>;

/** A game as text. `start` is any position, and the last `undone` moves are taken back. */
export interface GameRecord {
  game: string;
  start: string;
  moves: string[];
  undone: number;
}

export interface Cell {
  name: string;
  stone?: Side;
  winning?: true;
  /** What a press on this cell plays. Under gravity that is the cell where the disc lands. */
  move?: string;
}

export interface Board {
  rows: Cell[][];
  gravity: boolean;
}

export interface Game {
  game: string;
  start: string;
  /** Every move, the undone ones too. The first `ply` stand. */
  moves: { move: string; side: Side }[];
  ply: number;
  /** Whether the game is over after the last of `moves`. */
  finished: boolean;
  /** Whether a winning line is possible on an empty board of this size. */
  can_be_won: boolean;
  position: string;
  board: Board;
  turn: Side;
  result: Side | 'draw' | null;
  ending?: string;
}

/** A position's value, for the side to move. */
export interface Evaluation {
  turn: Side;
  value: Value;
  plies: number | null;
  words: string;
  /** Under gravity, in the convention of the public test sets. */
  score?: number | null;
}

/** A move's value, for the side that plays it. */
export interface Verdict {
  move: string;
  value: Value;
  plies: number | null;
  words: string;
  in_moves?: number;
  rating?: number;
}

export interface Progress {
  nodes: number;
  seconds: number;
  moves: Verdict[];
}

export interface Review {
  positions: Evaluation[];
  text?: string;
  losing?: { ply: number; holding: Verdict[] };
}

export interface Moment {
  side: Side;
  stones: number;
  board: Board;
  played: Verdict;
  choices: Verdict[];
  outcome: string;
  changes_outcome: boolean;
}

export interface TreeNode {
  /** The moves from the root, each after a slash. */
  path: string;
  move?: string;
  board: Board;
  state: 'waiting' | 'open' | 'done' | 'cut';
  /** The search stands here. */
  current?: boolean;
  /** The step's sentence is about this node. */
  subject?: boolean;
  best?: boolean;
  foldable?: boolean;
  value?: string;
  certainty?: 'exact' | 'bound' | 'guess';
  /** How many moves alpha-beta skipped below this node. */
  cut_moves?: number;
  sign?: number;
  /** How many positions the search visits below this one. */
  below?: number;
  /** Absent while the node is folded. */
  children?: TreeNode[];
}

export interface Tree {
  root: TreeNode;
  max: Side;
  min: Side;
  step: number;
  last_step: number;
  /** The step at which the search leaves the position that it is in. */
  step_out: number;
  sentence: string;
  alpha: string;
  beta: string;
  alpha_words: string;
  beta_words: string;
  plain_nodes: number;
  pruned_nodes: number;
  win_score: number;
  depth: number | null;
  deepest: number;
  fits_whole: boolean;
}

export interface TreeOptions {
  alpha_beta: boolean;
  faster_wins: boolean;
  depth: number | null;
}

export type Action = { play?: string } | { turn: 'undo' | 'redo'; players: Players };

export type Question = { record: GameRecord; seconds?: number } & (
  | ({ ask: 'game' } & Action)
  | { ask: 'solve' }
  | { ask: 'analyze' }
  | { ask: 'move'; level: Level; seed: number }
  | { ask: 'review' }
  // A wish is a move, or '', for each of the next plies.
  | { ask: 'timeline'; wishes: string[] }
  | ({
      ask: 'tree';
      step?: number;
      unfolded: Record<string, boolean>;
      best_line: boolean;
    } & TreeOptions)
);

export type Answer<Q extends Question> = {
  game: Game;
  solve: Evaluation;
  analyze: Evaluation & { moves: Verdict[] };
  move: { move: string; proved: boolean };
  review: Review;
  timeline: Moment[];
  tree: Tree;
}[Q['ask']];

/** To a worker, which answers one question at a time. */
export interface Job {
  module: WebAssembly.Module;
  question: Question;
  /** An opening book to load first. */
  book?: Uint8Array;
}

export type Outcome = { answer: unknown } | { error: string } | { crash: string };
export type Report = Outcome | { progress: Progress };

export const TIC_TAC_TOE = '3,3,3';
export const CONNECT_FOUR = '7,6,4,gravity';
