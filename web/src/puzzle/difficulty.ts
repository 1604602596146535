// How long a puzzle the user is ready for, in each game. Two clean solutions add a move, and a
// failure takes one away.

import type { Game } from 'oxo-engine/internal';

const FIRST = 2;
const keyOf = ({ game }: Game) => `oxo-puzzle-moves-1:${game}`;

// For a browser that refuses to store anything.
const remembered = new Map<string, number>();

/** Longer ones take too long to find, or do not exist. */
export function mostMoves({ board }: Game): number {
  if (board.gravity) return 8;
  return board.rows.flat().length > 9 ? 4 : 3;
}

function ratingOf(game: Game): number {
  let rating = remembered.get(game.game);
  try {
    rating ??= Number(localStorage.getItem(keyOf(game)));
  } catch {}
  return Math.max(1, Math.min(rating || FIRST, mostMoves(game)));
}

export const movesFor = (game: Game) => Math.floor(ratingOf(game));

export function setRating(game: Game, rating: number) {
  remembered.set(game.game, Math.max(rating, 1));
  try {
    localStorage.setItem(keyOf(game), String(Math.max(rating, 1)));
  } catch {}
}

export function recordResult(game: Game, isClean: boolean) {
  setRating(game, isClean ? ratingOf(game) + 0.5 : movesFor(game) - 1);
}
