// The cells that the user has corrected, which outlast a new reading of the same picture.

import type { Reading } from './protocol.ts';

/** A mark, `x`, `o` or `.`, for each corrected cell, by its index row by row from the top. */
export type Corrections = Map<number, string>;

export const marksOf = ({ board }: Reading) => [...board.replaceAll('/', '')];

function withMarks(reading: Reading, marks: string[]): Reading {
  const rows = Array.from({ length: reading.rows }, (_, row) =>
    marks.slice(row * reading.columns, (row + 1) * reading.columns).join(''),
  );
  return { ...reading, board: rows.join('/') };
}

export function corrected(reading: Reading, corrections: Corrections): Reading {
  const marks = marksOf(reading).map((mark, index) => corrections.get(index) ?? mark);
  return withMarks(reading, marks);
}

/** For the picture after a quarter turn clockwise. */
export function turnedCorrections({ columns, rows }: Reading, corrections: Corrections) {
  const turn = (index: number) => (index % columns) * rows + rows - 1 - Math.floor(index / columns);
  return new Map([...corrections].map(([index, mark]) => [turn(index), mark]));
}

function colourDistance(a?: { rgb: string }, b?: { rgb: string }) {
  const sameColour = 40;
  if (!a || !b) return sameColour;
  const channel = (rgb: string, at: number) => Number.parseInt(rgb.slice(at, at + 2), 16);
  return Math.hypot(...[1, 3, 5].map((at) => channel(a.rgb, at) - channel(b.rgb, at)));
}

/** The reader names colours by their counts, so a new reading may have them the other way round. */
export function withSidesOf(earlier: Reading, reading: Reading): Reading {
  const [was, is] = [earlier.colours, reading.colours];
  if (!was || !is || reading.has_fixed_sides) return reading;
  const kept = colourDistance(is.x, was.x) + colourDistance(is.o, was.o);
  if (kept <= colourDistance(is.x, was.o) + colourDistance(is.o, was.x)) return reading;
  const swapped = marksOf(reading).map((mark) => ({ x: 'o', o: 'x' })[mark] ?? mark);
  return { ...withMarks(reading, swapped), colours: { x: is.o, o: is.x } };
}
