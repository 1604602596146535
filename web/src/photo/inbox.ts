// The part of the Photo view that is always loaded: a picture may be dropped or pasted on any view.

import { currentLink, go } from '../store.ts';

let waiting: File | undefined;
let taker: ((file: File) => void) | undefined;

export const isForPhoto = (file: File) =>
  file.type.startsWith('image/') || /\.hei[cf]$/i.test(file.name) || currentLink().view === 'photo';

export function showPicture(file: File) {
  if (currentLink().view !== 'photo') go({ view: 'photo' });
  if (taker) taker(file);
  else waiting = file;
}

export function takePictures(take: (file: File) => void) {
  taker = take;
  if (waiting) take(waiting);
  waiting = undefined;
}
