// What the engine may be asked, and the answers. The other end is in ../wasm. The package's
// questions come with a text, and the page's with a record.

import type { Refusal } from './error.ts';
import type * as api from './types.ts';
import type { Level, Side } from './types.ts';

/** The longest saved game. */
export const MAX_TEXT_BYTES = 16 << 20;

export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const satisfies Level[];
export const RUNGS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;
export const NAMED_RUNGS = { easy: '2', medium: '4', hard: '5' } as const;
export type Strength = Level | `${api.Rung}`;
export type Players = Record<Side, 'human' | Strength>;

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
  /** In renju, what Black would make here, and may not. */
  forbidden?: { reason: string; rows: string[][] };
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
  /** The weights that its searches use, and whether they should wait for them. */
  network?: { name: NetworkName; is_urgent: boolean };
  position: string;
  board: Board;
  turn: Side;
  result: Side | 'draw' | null;
  ending?: string;
}

/** A position's value, for the side to move. */
export interface Evaluation extends api.Evaluation {
  turn: Side;
  words: string;
}

export interface Verdict extends api.MoveEvaluation {
  words: string;
  in_moves?: number;
}

export interface Progress {
  nodes: number;
  seconds: number;
  moves: Verdict[];
}

export interface Mistake extends api.Mistake {
  /** Only a likely one has these. */
  estimates?: [number, number];
  text: string;
  advice: string;
  /** The better moves. */
  marks: Verdict[];
}

export interface Review extends Pick<api.Review, 'lessons' | 'unproved'> {
  mistakes: Mistake[];
  oversights: Mistake[];
  quick_losses: Mistake[];
  likely_mistakes: Mistake[];
  positions: Evaluation[];
  summary: string;
}

/** What becomes of a move that is tried. */
export interface Attempt extends api.Reason {
  is_right: boolean;
  reply?: string;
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
  /** Some of its levels fit a printed page, and are worth filling in. */
  has_worksheet: boolean;
  exercise_fits_paper: boolean;
}

/** By path: a value, or a cut. */
export type Answers = Record<string, number | 'cut'>;

export interface Exercise {
  /** Only the nodes whose values are given have one. */
  root: TreeNode;
  max: Side;
  task: string;
  choices: { value: number; text: string }[];
  summary: string;
  /** A right answer has an empty fault. */
  marks: { path: string; fault: string }[];
}

export interface TreeOptions {
  alpha_beta: boolean;
  faster_wins: boolean;
  depth: number | null;
}

export type Action = { play?: string } | { turn: 'undo' | 'redo'; players: Players };

/** The package's question about a position as somebody wrote or saved it. Any other key is an option. */
export interface TextQuestion {
  ask: keyof TextAnswers;
  text: Uint8Array;
}

/** A link or a saved game may be of another game than `game`. */
export interface ReadQuestion {
  ask: 'read';
  text: Uint8Array;
  game: string;
  turn?: Side;
}

export type RecordQuestion = { record: GameRecord; seconds?: number } & (
  | ({ ask: 'game' } & Action)
  | { ask: 'order' }
  | { ask: 'sgf' }
  | { ask: 'solve' }
  | { ask: 'analyze' }
  | { ask: 'move'; level: Strength; seed: number }
  | { ask: 'review' }
  | { ask: 'explain'; move?: string }
  | { ask: 'puzzle'; moves: number; seed: number }
  // Without a move, it shows the solution. Without `moves`, the value has to be kept.
  | { ask: 'attempt'; moves?: number; move?: string; seed?: number }
  | { ask: 'practice'; seed: number }
  | { ask: 'follow'; pairs: string[][] }
  // A move, or '', for each of the next plies.
  | { ask: 'timeline'; wanted: string[] }
  | ({
      ask: 'steps';
      step?: number;
      unfolded: Record<string, boolean>;
      best_line: boolean;
      svg?: true;
    } & TreeOptions)
  | ({ ask: 'exercise'; answers: Answers; svg?: true } & TreeOptions)
);

export type Question = TextQuestion | ReadQuestion | RecordQuestion;

/** What the rules say of a position. */
export interface Description extends Pick<api.Solution, 'game' | 'position' | 'turn' | 'result'> {
  moves: string[];
  winning_cells: string[];
}

interface TextAnswers {
  position: Description;
  solve: api.Solution;
  analyze: api.Analysis;
  move: api.Choice;
  explain: api.Explanation;
  review: api.Review;
  puzzle: api.Puzzle;
  tree: { svg: string };
}

interface PageAnswers<Q> {
  read: GameRecord;
  sgf: { sgf: string };
  game: Game;
  /** Moves that lead from the empty board to an unfinished position, if any do. */
  order: { moves: string[]; began: Side } | { moves?: undefined };
  solve: Evaluation;
  analyze: Evaluation & { moves: Verdict[]; line: string[] };
  move: api.Choice;
  review: Review;
  timeline: Moment[];
  explain: api.Explanation;
  puzzle: api.Puzzle;
  attempt: Attempt;
  practice: { task: string; opening?: string };
  follow: { move: string };
  steps: Q extends { svg: true } ? { svg: string } : Tree;
  exercise: Q extends { svg: true } ? { svg: string } : Exercise;
}

export type Answer<Q extends Question> = Q extends TextQuestion
  ? TextAnswers[Q['ask']]
  : PageAnswers<Q>[Exclude<Q, TextQuestion>['ask']];

/** What the module holds apart, to be loaded before a question that needs it. */
export interface Knowledge {
  /** Connect Four's opening book. */
  book?: Uint8Array;
  /** The learned evaluations. */
  weights?: Partial<Record<NetworkName, Uint8Array>>;
}

export type NetworkName = 'gomoku' | 'rack' | 'renju';

/** To a worker, which answers one question at a time. */
export interface Job extends Knowledge {
  module: WebAssembly.Module;
  question: Question;
}

export type Outcome = { answer: unknown } | Refusal | { crash: string };
export type Report = Outcome | { progress: Progress };

export const TIC_TAC_TOE = '3,3,3';
export const CONNECT_FOUR = '7,6,4,gravity';
