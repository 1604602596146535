// What passes between the page and the reader's worker. The other end is
// bindings/js/wasm/reader_exports.cpp.

import type { Side } from 'oxo-engine/internal';

export type Point = [x: number, y: number];

export interface Place {
  columns: number;
  rows: number;
  gravity: boolean;
  corners: Point[];
}

export interface Job {
  module: WebAssembly.Module;
  pixels: ImageData;
  /** Without it, the reader looks for a board. */
  place?: Place;
  /** The picture is the next frame of the game that this worker follows. */
  follows?: boolean;
}

interface Seen extends Place {
  board: string;
  colours?: Partial<Record<Side, { name: string; rgb: string }>>;
}

interface Layout {
  game: string;
  /** They are X and O, or Black and White, and not just any two colours. */
  has_fixed_sides: boolean;
  /** Row by row from the top. */
  cells: { name: string; corners: Point[] }[];
}

export type Sighting =
  | ({ found: true } & Seen & Layout)
  | ({ found: false; reason: string; doubtful: string[]; guess: Seen } & Layout)
  | { found: false; reason: string; guess?: undefined };

export type Reading = Seen & Layout;

export type Followed =
  | {
      found: true;
      reading: Reading;
      turn: Side;
      turn_known: boolean;
      moves: string[];
      begins_game: boolean;
    }
  | { found: false; reason: string };
