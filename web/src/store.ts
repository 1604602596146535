// The page's one state: the link, and the engine's account of the game in it. Three rules hold for
// every change, so that no view need think of them:
//
// - The engine waits after any change of game or view that does not say `waiting: false`.
// - A game that is replaced can be brought back.
// - Back and Forward move through games and views, and leave the settings alone.

import type { Action, Game } from 'oxo-engine/internal';
import { type Arrival, type Entry, watchAddress, writeAddress } from './address.ts';
import { askNow, loadEngine } from './ask.ts';
import {
  formatLink,
  HOME,
  isUntouched,
  type Link,
  type Puzzle,
  parseLink,
  readingsOf,
} from './link.ts';
import { messageOf } from './sentence.ts';

export interface State {
  link: Link;
  game: Game;
  /** The changes that would bring back the replaced games, the latest last. */
  replaced: Partial<Link>[];
  /** Why the address could not be opened. */
  refusal?: string;
  /** What has gone wrong with the engine or the network. It stays until it is mended or dismissed. */
  fault?: string;
}

let state: State;
let redraw: (state: State) => void;

export const currentLink = () => state.link;

function checkPuzzle({ record }: Puzzle) {
  const { result } = askNow({ ask: 'game', record });
  const ply = record.moves.length;
  if (result ? ply % 2 === 0 : ply % 2 === 1) throw new Error('its puzzle has no move to find');
}

function checkAttempt({ record, review }: Link) {
  if (!review?.tried) return;
  const before = {
    ...record,
    moves: record.moves.slice(0, Math.max(review.mistake - 1, 0)),
    undone: 0,
  };
  askNow({ ask: 'game', record: before, play: review.tried });
}

/** Has the engine check a link, and writes it in its one form. Throws if the game is not legal. */
function settle(link: Link, action: Action = {}): Pick<State, 'link' | 'game'> {
  if (link.puzzle) checkPuzzle(link.puzzle);
  if (link.practice) askNow({ ask: 'game', record: link.practice.record });
  const game = askNow({ ask: 'game', record: link.record, ...action });
  const moves = game.moves.map(({ move }) => move);
  const record = { game: game.game, start: game.start, moves, undone: moves.length - game.ply };
  const isEnginesTurn = link.players[game.turn] !== 'human' && !game.result && record.undone === 0;
  const waiting = link.waiting && isEnginesTurn && link.view === 'play';
  const level = [link.players.x, link.players.o].find((player) => player !== 'human') ?? link.level;
  return { game, link: { ...link, record, waiting, level } };
}

function commit(change: Partial<State>, entry?: Entry) {
  state = { ...state, ...change };
  if (entry) writeAddress(formatLink(state.link), entry);
  redraw(state);
}

function read(hash: string, arrival: Arrival): Pick<State, 'link' | 'game'> {
  const link = parseLink(hash);
  checkAttempt(link);
  if (arrival === 'link') return settle(link);
  const { players, level, verdicts, tree } = arrival === 'same sitting' ? state.link : link;
  return settle({ ...link, players, level, verdicts, tree, waiting: true });
}

function open(hash: string, arrival: Arrival) {
  let cause: unknown;
  for (const reading of readingsOf(hash)) {
    try {
      return commit({ ...read(reading, arrival), replaced: [], refusal: undefined }, 'replace');
    } catch (error) {
      cause ??= error;
    }
  }
  const refusal = `This link cannot be opened, so here is an empty board: ${messageOf(cause)}.`;
  commit({ ...settle(HOME), replaced: [], refusal });
}

export async function start(hash: string, onChange: (state: State) => void) {
  await loadEngine({ report: reportFault, withdraw: withdrawFault });
  redraw = onChange;
  watchAddress(open);
  open(hash, 'link');
}

export function reportFault(fault: string) {
  commit({ fault });
}

export function withdrawFault(fault: string) {
  if (state.fault === fault) dismiss('fault');
}

export function dismiss(message: 'refusal' | 'fault') {
  commit({ [message]: undefined });
}

const wholeGame = ({ record }: Link) => JSON.stringify({ ...record, undone: 0 });

function changed(change: Partial<Link>, action?: Action): Partial<State> {
  const link = {
    ...state.link,
    ...(change.view && { waiting: true }),
    // The Tree follows the game.
    ...((change.record || action) && { waiting: true, example: '' as const, step: 1, answers: {} }),
    ...change,
  };
  const settled = settle(link, action);
  // A review is of one game.
  const keepsReview = 'review' in change || wholeGame(settled.link) === wholeGame(state.link);
  if (!keepsReview) settled.link.review = null;
  return { ...settled, refusal: undefined };
}

/** Changes a part of the link. If the engine refuses it, this throws and nothing changes. */
export function go(change: Partial<Link>, entry: Entry = 'push') {
  commit(changed(change), entry);
}

/** As `go`, for a change that gives up moves. `bringBack` undoes it. */
export function replaceGame(change: Partial<Link>) {
  const { link, replaced } = state;
  const names = Object.keys(change) as (keyof Link)[];
  const before = { ...Object.fromEntries(names.map((name) => [name, link[name]])), waiting: true };
  // In the Timeline an empty board stands for a whole game.
  const isWorthKeeping = !isUntouched(link.record) || link.view === 'timeline';
  commit(
    { ...changed(change), replaced: isWorthKeeping ? [...replaced, before] : replaced },
    'push',
  );
}

export function bringBack() {
  const { replaced } = state;
  commit({ ...changed(replaced.at(-1) ?? {}), replaced: replaced.slice(0, -1) }, 'push');
}

/** Shows the position after the first `ply` moves, and keeps the rest to be redone. */
export function goToPly(ply: number) {
  const { record } = state.link;
  go({ record: { ...record, undone: record.moves.length - ply } }, 'replace');
}

/** Takes back or replays a turn, but never steps over a position that was loaded. */
export function turn(direction: 'undo' | 'redo') {
  const { link, game } = state;
  const { ply } = askNow({
    ask: 'game',
    record: link.record,
    turn: direction,
    players: link.players,
  });
  const passesLoaded = (link.loaded - game.ply) * (link.loaded - ply) < 0;
  goToPly(passesLoaded ? link.loaded : ply);
}

/** The link's game without the moves that were taken back. */
function standing(): Partial<Link> {
  const { record, engine, guesses, loaded } = state.link;
  const { ply } = state.game;
  return {
    record: { ...record, moves: record.moves.slice(0, ply), undone: 0 },
    engine: engine.filter((number) => number <= ply),
    guesses: guesses.filter((number) => number <= ply),
    loaded: loaded <= ply ? loaded : 0,
  };
}

/** Asks the engine to go on from the position that is shown, or from a human's `move` in it. */
export function playOn(move?: string) {
  const change = { ...standing(), review: null, waiting: false };
  const givesUpMoves = state.link.record.undone > 0;
  const { record, engine, guesses, loaded, review } = state.link;
  const replaced = givesUpMoves ? [{ record, engine, guesses, loaded, review }] : [];
  commit({ ...changed(change, { play: move }), replaced }, 'push');
}

export function playEnginesMove(move: string, isGuess: boolean) {
  const { link, game } = state;
  const withThis = (numbers: number[], included: boolean) => [
    ...numbers.filter((number) => number <= game.ply),
    ...(included ? [game.ply + 1] : []),
  ];
  const authors = { engine: withThis(link.engine, true), guesses: withThis(link.guesses, isGuess) };
  // The reply shares an entry with the move that it answers, so that Back takes back both.
  commit(changed({ ...authors, waiting: false }, { play: move }), 'replace');
}
