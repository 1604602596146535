// How long a puzzle the user is ready for, in each game. Two clean solutions add a move, and a
// failure takes one away.

import type { Game } from 'oxo-engine/internal';

const FIRST = 2;
const keyOf = ({ game }: Game) => `oxo-puzzle-moves-1:${game}`;

// For a browser that refuses to store anything.
const remembered = new Map<string, number>();

// The longest that turned up, in the games where a longer one was looked for in vain.
const longestFound = new Map<string, number>();

const MOST_MOVES: Record<string, number> = { '4,4,4': 2 };

/** Longer ones take too long to find, or do not exist. */
export function mostMoves({ game, board }: Game): number {
  if (board.gravity) return 8;
  return MOST_MOVES[game] ?? (board.rows.flat().length > 9 ? 4 : 3);
}

const withinReach = (game: Game, rating: number) =>
  Math.max(1, Math.min(rating, longestFound.get(game.game) ?? mostMoves(game)));

function ratingOf(game: Game): number {
  let rating = remembered.get(game.game);
  try {
    rating ??= Number(localStorage.getItem(keyOf(game)));
  } catch {}
  return withinReach(game, rating || FIRST);
}

export const movesFor = (game: Game) => Math.floor(ratingOf(game));

function setRating(game: Game, rating: number) {
  remembered.set(game.game, withinReach(game, rating));
  try {
    localStorage.setItem(keyOf(game), String(withinReach(game, rating)));
  } catch {}
}

export function chooseMoves(game: Game, moves: number) {
  longestFound.delete(game.game);
  setRating(game, moves);
}

export function recordLongestFound(game: Game, moves: number) {
  longestFound.set(game.game, moves);
  setRating(game, moves);
}

export function recordResult(game: Game, isClean: boolean) {
  setRating(game, isClean ? ratingOf(game) + 0.5 : movesFor(game) - 1);
}
