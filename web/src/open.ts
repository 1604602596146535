// Games that come from outside the page, as text or as a file, and the way back out.

import { MAX_TEXT_BYTES, OxoError } from 'oxo-engine/internal';
import { askNow } from './ask.ts';
import { toBoard } from './board/board.tsx';
import { GAMES } from './games.ts';
import { newGame, type View } from './link.ts';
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

/** The game in which a board or a list of moves is read, and the view that then shows it. */
export interface Destination {
  game: string;
  view: View;
}

const inPlay = (): Destination => ({ game: currentLink().record.game, view: 'play' });

function fits(text: Uint8Array, game: string): boolean {
  try {
    return askNow({ ask: 'read', game, text }).game === game;
  } catch {
    return false;
  }
}

/** What fits one rack fits the larger ones too, so only the smallest is offered. */
function otherGames(text: Uint8Array, chosen: string) {
  const games = GAMES.filter(([game]) => game !== chosen && fits(text, game));
  const racks = games.filter(([game]) => game.endsWith('gravity'));
  return games.filter((game) => racks.indexOf(game) < 1);
}

/** Puts the game that `text` holds on the board, or throws and changes nothing. */
export function openText(text: Uint8Array, to = inPlay(), chosen: Record<string, string> = {}) {
  try {
    const record = askNow({ ask: 'read', game: to.game, text, ...chosen });
    const loaded = record.moves.length;
    toBoard(() => replaceGame({ view: to.view, ...newGame(record.game), record, loaded }));
  } catch (error) {
    if (!(error instanceof OxoError)) throw error;
    const offer = (label: string, options: Record<string, string>) => ({
      label,
      accept: () => openText(text, to, { ...chosen, ...options }),
    });
    const conventions = error.offers.map(({ label, options }) => offer(label, options));
    const games = conventions.length > 0 ? [] : otherGames(text, to.game);
    if (games.length === 0) throw new Ambiguity(error.message, conventions);
    throw new Ambiguity(
      `this fits another game. In the chosen one, ${error.message}`,
      games.map(([game, name]) => offer(`Open as ${name}`, { game })),
    );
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
