// The picture, and what has been made of it. It outlasts a visit to another view, but is kept out
// of the address and of storage.

import type { Side } from 'oxo-engine/internal';
import { useLayoutEffect, useState } from 'preact/hooks';
import { sentence } from '../sentence.ts';
import { takePictures } from './inbox.ts';
import { decode } from './picture.ts';
import type { Place, Point, Reading, Sighting } from './protocol.ts';
import { read } from './reader.ts';

export interface Photo {
  pixels: ImageData;
  place: Place;
  /** With the user's corrections. */
  reading?: Reading;
  /** The reader's guess stands only once the user has said that it is right. */
  unconfirmed: boolean;
  doubtful: string[];
  turn?: Side;
  /** The corners can be dragged. */
  placing: boolean;
}

interface PhotoState {
  photo?: Photo;
  busy?: boolean;
  refusal?: string;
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
  if (sighting.found) {
    return {
      pixels,
      place: sighting,
      reading: sighting,
      unconfirmed: false,
      doubtful: [],
      placing: false,
    };
  }
  if (sighting.guess) {
    const { guess, game, cells, doubtful } = sighting;
    return {
      pixels,
      place: guess,
      reading: { ...guess, game, cells },
      unconfirmed: true,
      doubtful,
      placing: false,
    };
  }
  const at = (x: number, y: number): Point => [pixels.width * x, pixels.height * y];
  const corners = [at(0.2, 0.2), at(0.8, 0.2), at(0.8, 0.8), at(0.2, 0.8)];
  const place = { columns: 3, rows: 3, gravity: false, corners };
  return { pixels, place, unconfirmed: true, doubtful: [], placing: true };
}

export function openPicture(arriving: ImageData | Promise<ImageData>) {
  work(async () => {
    const pixels = await arriving;
    return photoOf(pixels, await read(pixels));
  });
}

export function readAtCorners({ pixels, place }: Photo) {
  work(async () => {
    const sighting = await read(pixels, place);
    if (!sighting.found && !sighting.guess) throw new Error(sighting.reason);
    return photoOf(pixels, sighting);
  });
}

/** Changes a cell from empty to X to O, and round again. */
export function correct({ reading, doubtful }: Photo, index: number) {
  if (!reading) return;
  const marks = [...reading.board];
  const at = index + Math.floor(index / reading.columns);
  marks[at] = { '.': 'x', x: 'o' }[marks[at] ?? ''] ?? '.';
  amend({
    reading: { ...reading, board: marks.join('') },
    doubtful: doubtful.filter((name) => name !== reading.cells[index]?.name),
  });
}
