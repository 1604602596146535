// The Uno's game as the page's game.

import type { Players } from 'oxo-engine/internal';
import { beginSitting } from '../address.ts';
import { type Link, newGame, type UnoStart } from '../link.ts';
import { currentLink, go, replaceGame } from '../store.ts';

export interface UnoGame {
  start: UnoStart;
  moves: string[];
}

export const startsWith = (moves: string[], first: string[]) =>
  first.every((move, ply) => move === moves[ply]);

export const isHumansMove = ({ starter }: UnoStart, ply: number) =>
  (ply % 2 === 0) === (starter === 'human');

/** The link's game, if it began on an Uno that plays `game`. */
export function unoGameIn({ uno, record }: Link, game?: string): UnoGame | undefined {
  if (!uno || record.game !== game || record.start) return undefined;
  return { start: uno, moves: record.moves.slice(0, record.moves.length - record.undone) };
}

function authorsOf({ start, moves }: UnoGame): Pick<Link, 'engine' | 'guesses'> {
  return {
    engine: moves.flatMap((_, ply) => (isHumansMove(start, ply) ? [] : [ply + 1])),
    guesses: [],
  };
}

/** Puts the Uno's game in place of the page's, with its sides and its level. */
export function adopt(played: UnoGame, game: string) {
  const { start, moves } = played;
  const players: Players =
    start.starter === 'human' ? { x: 'human', o: start.level } : { x: start.level, o: 'human' };
  const fresh = newGame(game);
  beginSitting();
  replaceGame({
    ...fresh,
    record: { ...fresh.record, moves },
    ...authorsOf(played),
    uno: start,
    players,
  });
}

/** Brings an adopted game up to date. Moves that were taken back are kept while they still fit. */
export function update(played: UnoGame) {
  const { record } = currentLink();
  const { start, moves } = played;
  const entry = isHumansMove(start, moves.length - 1) ? 'push' : 'replace';
  if (startsWith(record.moves, moves)) {
    go({ record: { ...record, undone: record.moves.length - moves.length } }, entry);
  } else {
    go({ record: { ...record, moves, undone: 0 }, ...authorsOf(played) }, entry);
  }
}
