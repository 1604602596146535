// Between the Uno's game and the page's.

import {
  LEVELS,
  type Level,
  NAMED_RUNGS,
  type Players,
  type Side,
  type Strength,
} from 'oxo-engine/internal';
import { beginSitting } from '../address.ts';
import { askNow } from '../ask.ts';
import { isUntouched, type Link, newGame } from '../link.ts';
import { currentLink, go, replaceGame } from '../store.ts';
import { moverAt, type Report, startsWith, type UnoGame } from './protocol.ts';

/** How the Uno's moves are the page's. */
export interface Alignment {
  /** So many of them lead to the position at which the page's game starts. */
  skipped: number;
  /** The page's name for the Uno's X. */
  began: Side;
}

const other = (side: Side) => (side === 'x' ? 'o' : 'x');

/** The Uno has four levels, and the page nine. */
function nearestLevel(strength: Strength): Level {
  const named = LEVELS.find((level) => level === strength);
  if (named) return named;
  if (strength <= NAMED_RUNGS.easy) return 'easy';
  return strength <= NAMED_RUNGS.medium ? 'medium' : 'hard';
}

function soleHuman({ x, o }: Players): Side | undefined {
  if ((x === 'human') === (o === 'human')) return undefined;
  return x === 'human' ? 'x' : 'o';
}

/** The link's game as an Uno would hold it, unless no order of moves leads to its start. */
export function unoGameIn(link: Link): (UnoGame & Alignment) | undefined {
  const { record, players, uno } = link;
  const order = askNow({ ask: 'order', record: { ...record, moves: [], undone: 0 } });
  if (!order.moves) return undefined;
  const moves = [...order.moves, ...record.moves.slice(0, record.moves.length - record.undone)];
  const aligned = { moves, skipped: order.moves.length, began: order.began };
  if (uno && isUntouched(record)) return { ...aligned, starter: uno.starter, level: uno.level };

  const human = soleHuman(players);
  const byTurn = moverAt('human', moves.length);
  const starter = human ? (human === order.began ? 'human' : 'arduino') : byTurn;
  return { ...aligned, starter, level: nearestLevel(link.level) };
}

function playersOf({ starter, level }: UnoGame, began: Side): Players {
  const human = starter === 'human' ? began : other(began);
  return human === 'x' ? { x: 'human', o: level } : { x: level, o: 'human' };
}

/** The numbers of the page's moves, from the ply `from` of its own on, that the Uno made. */
function unosMoves({ starter, moves }: UnoGame, skipped: number, from: number): number[] {
  const numbers = moves.slice(skipped).map((_, ply) => ply + 1);
  return numbers.slice(from).filter((number) => moverAt(starter, skipped + number - 1) !== 'human');
}

/** Puts the Uno's game in place of the page's, with its sides and its level. */
export function adopt(report: Report, game: string, seed: number): Alignment {
  const { starter, level, moves, given } = report;
  const fresh = newGame(game);
  beginSitting();
  replaceGame({
    ...fresh,
    record: { ...fresh.record, moves },
    engine: unosMoves(report, 0, given),
    loaded: given,
    uno: { starter, level, seed },
    players: playersOf(report, 'x'),
  });
  return { skipped: 0, began: 'x' };
}

/** Brings the page's game up to date. Moves that were taken back are kept while they still fit. */
export function update(played: UnoGame, { skipped, began }: Alignment, byHuman: boolean) {
  const link = currentLink();
  const { record } = link;
  const moves = played.moves.slice(skipped);
  const entry = byHuman ? 'push' : 'replace';
  const sides = soleHuman(link.players) ? {} : { players: playersOf(played, began) };
  const common = moves.findIndex((move, ply) => move !== record.moves[ply]);
  if (common < 0) {
    return go(
      { ...sides, record: { ...record, undone: record.moves.length - moves.length } },
      entry,
    );
  }
  const kept = (numbers: number[]) => numbers.filter((number) => number <= common);
  const change = {
    ...sides,
    record: { ...record, moves, undone: 0 },
    engine: [...kept(link.engine), ...unosMoves(played, skipped, common)],
    guesses: kept(link.guesses),
    loaded: link.loaded <= common ? link.loaded : 0,
    review: null,
  };
  if (startsWith(moves, record.moves)) go(change, entry);
  else replaceGame(change);
}
