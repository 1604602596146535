// What the sides are called. The engine says X and O, but on a goban the stones are black and white.

import type { Board, Side } from 'oxo-engine/internal';

const COLOURS: Record<Side, string> = { x: 'Black', o: 'White' };

export const isGoban = ({ rows, gravity }: Board) =>
  !gravity && Math.min(rows.length, rows[0]?.length ?? 0) >= 9;

/** A view that never shows a goban may leave `board` out. */
export const nameOf = (side: Side, board?: Board) =>
  board && isGoban(board) ? COLOURS[side] : side.toUpperCase();

/** An answer of the engine's, with Black and White in its sentences. Its data has x and o. */
export function inColours<A>(answer: A): A {
  return JSON.parse(
    JSON.stringify(answer).replace(/\b[XO]\b/g, (letter) => COLOURS[letter.toLowerCase() as Side]),
  );
}
