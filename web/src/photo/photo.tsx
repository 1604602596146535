import { type Game, type GameRecord, OxoError, type Side } from 'oxo-engine/internal';
import { useCallback, useState } from 'preact/hooks';
import { askNow } from '../ask.ts';
import { newGame } from '../link.ts';
import { ANALYSIS_SECONDS, AnalysisSummary, VerdictLegend } from '../play/verdicts.tsx';
import { count, sentence } from '../sentence.ts';
import { replaceGame } from '../store.ts';
import { Button, Choice, Heading, Notice } from '../ui/controls.tsx';
import { useAnswer } from '../use_answer.ts';
import { Camera } from './camera.tsx';
import {
  amend,
  openPicture,
  type Photo,
  readAtCorners,
  refuse,
  usePhotoStore,
} from './photo_store.ts';
import './photo.css';
import { decode } from './picture.ts';
import type { Reading } from './protocol.ts';
import { Stage, sideName } from './stage.tsx';

const SIZES = [
  ['3,3', '3×3'],
  ['4,4', '4×4'],
  ['5,5', '5×5'],
  ['6,6', '6×6'],
  ['7,6', 'Connect Four'],
] as const;

function Placing({ photo }: { photo: Photo }) {
  const { place, reading } = photo;
  function resize(size: string) {
    const [columns = 3, rows = 3] = size.split(',').map(Number);
    amend({ place: { ...place, columns, rows, gravity: columns > rows } });
  }
  return (
    <div class="columns">
      <Stage photo={photo} />
      <div class="stack">
        <p role="status">
          {!reading && <strong>No board was found. </strong>}
          Drag the four corners to those of the cells, and choose the size.
        </p>
        <Choice<string>
          label="Size"
          options={SIZES}
          value={`${place.columns},${place.rows}`}
          onChange={resize}
        />
        <div class="row">
          <Button kind="primary" onClick={() => readAtCorners(photo)}>
            Read the cells
          </Button>
          {reading && (
            <Button onClick={() => amend({ placing: false, place: reading })}>Cancel</Button>
          )}
        </div>
      </div>
    </div>
  );
}

interface Standing {
  /** What the user is told, or asked to do. */
  words: string;
  /** The sides among which the user may choose who moves. */
  turns?: Side[];
  record?: GameRecord;
  game?: Game;
}

function standingOf({ unconfirmed, doubtful, turn }: Photo, reading: Reading): Standing {
  if (unconfirmed) {
    const about =
      doubtful.length > 0 ? `${count(doubtful.length, 'cell')}, marked with a ?` : 'this board';
    return { words: `The reader is not sure of ${about}. Compare it with the picture.` };
  }
  // Written in colours, the board is read by the rules for colours, which have no first player.
  const text = new TextEncoder().encode(
    reading.colours ? reading.board.replaceAll('x', '🔴').replaceAll('o', '🟡') : reading.board,
  );
  const read = (side?: Side) => askNow({ ask: 'read', game: reading.game, text, turn: side });
  const fits = (side: Side) => {
    try {
      return Boolean(read(side));
    } catch {
      return false;
    }
  };
  const turns = (['x', 'o'] as const).filter(fits);
  try {
    const record = read(turns.find((side) => side === turn));
    const game = askNow({ ask: 'game', record });
    if (game.ending) return { words: game.ending };
    const words = `${sideName(reading, game.turn)} to move`;
    return { words, turns: turns.length > 1 ? turns : undefined, record, game };
  } catch (error) {
    const code = error instanceof OxoError && error.code;
    if (code === 'needs_began') return { words: 'Whose turn is it?', turns };
    return { words: sentence(error), turns: code === 'needs_turn' ? turns : undefined };
  }
}

function Seen({ photo, reading }: { photo: Photo; reading: Reading }) {
  const { words, turns, record, game } = standingOf(photo, reading);
  const analysis = useAnswer(record && { ask: 'analyze', record, seconds: ANALYSIS_SECONDS });
  return (
    <div class="columns">
      <Stage photo={photo} verdicts={record && (analysis.answer ?? analysis.progress)?.moves} />
      <div class="stack">
        <p role="status">
          <strong>{words}</strong>
        </p>
        {turns && (
          <Choice
            label="Whose turn"
            options={turns.map((side) => [side, sideName(reading, side)] as const)}
            value={game?.turn}
            onChange={(turn) => amend({ turn })}
          />
        )}
        <div class="row">
          {photo.unconfirmed && (
            <Button kind="primary" onClick={() => amend({ unconfirmed: false, doubtful: [] })}>
              It is right now
            </Button>
          )}
          {record && (
            <Button
              kind="primary"
              onClick={() => replaceGame({ view: 'play', ...newGame(record.game, record.start) })}
            >
              Play from here
            </Button>
          )}
          <Button onClick={() => amend({ placing: true })}>Move the corners</Button>
        </div>
        {record && <AnalysisSummary analysis={analysis} />}
        {record && <VerdictLegend analysis={analysis} />}
        <p class="quiet">Press a cell to correct it: empty, X, O.</p>
      </div>
    </div>
  );
}

export function PhotoView() {
  const { photo, busy, refusal } = usePhotoStore();
  const [filming, setFilming] = useState(false);
  const closeCamera = useCallback(() => setFilming(false), []);

  function film() {
    refuse(undefined);
    setFilming(true);
  }
  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    input.value = ''; // Or the same file could not be picked again.
    closeCamera();
    if (file) openPicture(decode(file));
  }
  return (
    <>
      {photo || filming ? (
        <h1 class="unseen">Read a real board</h1>
      ) : (
        <Heading title="Read a real board">
          Photograph a Connect Four rack or a game on paper, upright and with every cell in sight,
          or paste or drop a screenshot. The picture never leaves your device.
        </Heading>
      )}
      <div class="row">
        <Button kind={photo || filming ? undefined : 'primary'} onClick={film}>
          Take a photo
        </Button>
        <label class="button">
          <input
            type="file"
            accept="image/*"
            class="overlay"
            onChange={(event) => choose(event.currentTarget)}
          />
          Choose a picture
        </label>
        {busy && <progress aria-label="Reading the picture" />}
      </div>
      {refusal && <Notice onDismiss={() => refuse(undefined)}>{refusal}</Notice>}
      {filming && <Camera onClose={closeCamera} />}
      {!filming &&
        photo &&
        (photo.reading && !photo.placing ? (
          <Seen photo={photo} reading={photo.reading} />
        ) : (
          <Placing photo={photo} />
        ))}
    </>
  );
}
