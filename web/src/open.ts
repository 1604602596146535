// Games that come from outside the page, as text or as a file, and the way back out.

import { MAX_TEXT_BYTES, OxoError } from 'oxo-engine/internal';
import { askNow } from './ask.ts';
import { newGame } from './link.ts';
import { isForPhoto, showPicture } from './photo/inbox.ts';
import { save } from './save.ts';
import { messageOf } from './sentence.ts';
import { currentLink, replaceGame } from './store.ts';

/** What the user can press to settle a refusal. */
export interface Offer {
  label: string;
  accept: () => void;
}

export class Ambiguity extends Error {
  readonly offers: Offer[];

  constructor(message: string, offers: Offer[]) {
    super(message);
    this.offers = offers;
  }
}

/** Puts the game that `text` holds on the board, or throws and changes nothing. */
export function openText(text: Uint8Array, chosen: Record<string, string> = {}) {
  try {
    const record = askNow({ ask: 'read', game: currentLink().record.game, text, ...chosen });
    replaceGame({ view: 'play', ...newGame(record.game), record, loaded: record.moves.length });
  } catch (error) {
    if (!(error instanceof OxoError)) throw error;
    const offers = error.offers.map(({ label, options }) => ({
      label,
      accept: () => openText(text, { ...chosen, ...options }),
    }));
    throw new Ambiguity(error.message, offers);
  }
}

export async function openFiles([file, ...others]: File[]) {
  if (!file) return;
  if (others.length > 0) throw new Error('the board holds one game, so give one file at a time');
  if (isForPhoto(file)) return showPicture(file);
  try {
    if (file.size > MAX_TEXT_BYTES) throw new Error(`it is over ${MAX_TEXT_BYTES >> 20} MiB`);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error('it is a folder, or cannot be read');
    });
    if (bytes.byteLength === 0) throw new Error('it is empty');
    openText(new Uint8Array(bytes));
  } catch (error) {
    const message = `“${file.name}” was not opened: ${messageOf(error)}`;
    throw error instanceof Ambiguity ? new Ambiguity(message, error.offers) : new Error(message);
  }
}

/** Saves every move of the list, the undone ones too. */
export function saveGame() {
  const { sgf } = askNow({ ask: 'sgf', record: { ...currentLink().record, undone: 0 } });
  save('oxo.sgf', 'application/x-go-sgf', sgf);
}
