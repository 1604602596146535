// The picture, and what has been made of it. It outlasts a visit to another view, but is kept out
// of the address and of storage.

import type { Side } from 'oxo-engine/internal';
import { useLayoutEffect, useState } from 'preact/hooks';
import { sentence } from '../sentence.ts';
import {
  type Corrections,
  corrected,
  marksOf,
  turnedCorrections,
  withSidesOf,
} from './corrections.ts';
import { takePictures } from './inbox.ts';
import { decode, turned } from './picture.ts';
import type { Followed, Place, Point, Reading, Sighting } from './protocol.ts';
import { read } from './reader.ts';

export interface Photo {
  pixels: ImageData;
  place: Place;
  /** With the user's corrections. */
  reading?: Reading;
  /** The reader's guess stands only once the user has said that it is right. */
  unconfirmed: boolean;
  doubtful: string[];
  corrections: Corrections;
  turn?: Side;
  /** The latest moves that the camera saw. */
  moves?: string[];
  /** The corners can be dragged. */
  placing: boolean;
}

interface PhotoState {
  photo?: Photo;
  busy?: boolean;
  refusal?: string;
  /** A camera that follows a game has found it, and this is its latest frame. */
  live?: { pixels: ImageData; isSettled: boolean };
}

let state: PhotoState = {};
let redraw: ((state: PhotoState) => void) | undefined;
let latestWork = 0;

function set(change: PhotoState) {
  state = { ...state, ...change };
  redraw?.(state);
}

export function usePhotoStore(): PhotoState {
  const [, setShown] = useState(state);
  useLayoutEffect(() => {
    redraw = setShown;
    takePictures((file) => openPicture(decode(file)));
    return () => {
      redraw = undefined;
    };
  }, []);
  return state;
}

export const refuse = (refusal?: string) => set({ refusal });

export function amend(change: Partial<Photo>) {
  if (state.photo) set({ photo: { ...state.photo, ...change } });
}

/** If it fails, the picture before stays. If newer work has begun, its result is dropped. */
async function work(make: () => Promise<Photo>) {
  const mine = ++latestWork;
  set({ busy: true, refusal: undefined });
  const change = await make().then(
    (photo) => ({ photo }),
    (error) => ({ refusal: sentence(error) }),
  );
  if (mine === latestWork) set({ ...change, busy: false });
}

function photoOf(pixels: ImageData, sighting: Sighting): Photo {
  const fresh = { pixels, unconfirmed: true, doubtful: [], corrections: new Map(), placing: false };
  if (sighting.found) return { ...fresh, place: sighting, reading: sighting, unconfirmed: false };
  if (sighting.guess) {
    const { guess, game, has_fixed_sides, cells, doubtful } = sighting;
    const reading = { ...guess, game, has_fixed_sides, cells };
    return { ...fresh, place: guess, reading, doubtful };
  }
  const at = (x: number, y: number): Point => [pixels.width * x, pixels.height * y];
  const corners = [at(0.2, 0.2), at(0.8, 0.2), at(0.8, 0.8), at(0.2, 0.8)];
  return { ...fresh, place: { columns: 3, rows: 3, gravity: false, corners }, placing: true };
}

/** A new reading of the picture keeps what the user has said of it, if it has the same cells. */
function carriedOver(photo: Photo, before: Photo, isTurned = false): Photo {
  const [earlier, fresh] = [before.reading, photo.reading];
  if (!earlier || !fresh) return photo;
  const [columns, rows] = isTurned ? [fresh.rows, fresh.columns] : [fresh.columns, fresh.rows];
  if (columns !== earlier.columns || rows !== earlier.rows) return photo;
  const corrections = isTurned
    ? turnedCorrections(earlier, before.corrections)
    : before.corrections;
  const isUntouched = corrections.size === 0 && !before.turn;
  const reading = isUntouched ? fresh : corrected(withSidesOf(earlier, fresh), corrections);
  const settled = [...corrections.keys()].map((index) => reading.cells[index]?.name);
  const doubtful = photo.doubtful.filter((name) => !settled.includes(name));
  return { ...photo, reading, corrections, doubtful, turn: before.turn };
}

export function openPicture(arriving: ImageData | Promise<ImageData>) {
  work(async () => {
    const pixels = await arriving;
    return photoOf(pixels, await read(pixels));
  });
}

export function readAtCorners(before: Photo) {
  const { pixels, place } = before;
  work(async () => {
    const sighting = await read(pixels, place);
    if (!sighting.found && !sighting.guess) throw new Error(sighting.reason);
    return carriedOver(photoOf(pixels, sighting), before);
  });
}

/** A quarter turn clockwise. Unless the reader then finds the board, the corners turn with it. */
export function turnPicture(before: Photo) {
  work(async () => {
    const pixels = await turned(before.pixels);
    const { columns, rows, corners } = before.place;
    const moved = corners.map(([x, y]): Point => [pixels.width - y, x]);
    const place = { ...before.place, corners: [...moved.slice(3), ...moved.slice(0, 3)] };
    let sighting = await read(pixels);
    if (!sighting.found && before.placing)
      return { ...photoOf(pixels, { found: false, reason: '' }), place };
    if (!sighting.found && !sighting.guess) {
      sighting = await read(pixels, { ...place, columns: rows, rows: columns });
    }
    return carriedOver(photoOf(pixels, sighting), before, true);
  });
}

/** Changes a cell from empty to X to O, and round again. */
export function correct({ reading, doubtful, corrections: before }: Photo, index: number) {
  if (!reading) return;
  const mark = { '.': 'x', x: 'o' }[marksOf(reading)[index] ?? ''] ?? '.';
  const corrections = new Map(before).set(index, mark);
  amend({
    reading: corrected(reading, corrections),
    corrections,
    doubtful: doubtful.filter((name) => name !== reading.cells[index]?.name),
  });
}

/** The photo is the last frame that showed the game, so that it stays when the camera stops. */
export function showFrame(pixels: ImageData, followed: Followed) {
  latestWork++;
  if (!followed.found) {
    if (state.live) set({ live: { pixels, isSettled: false } });
    return;
  }
  const { reading, turn, turn_known, moves, begins_game } = followed;
  const before = begins_game ? undefined : state.photo;
  const photo = {
    ...photoOf(pixels, { ...reading, found: true }),
    turn: turn_known ? turn : moves.length > 0 ? undefined : before?.turn,
    moves: moves.length > 0 ? moves : before?.moves,
  };
  set({ photo, live: { pixels, isSettled: true }, busy: false });
}

export const endLive = () => set({ live: undefined });
