// What was read, whose turn it is, and the verdicts.

import { type Game, type GameRecord, OxoError, type Side } from 'oxo-engine/internal';
import { askNow } from '../ask.ts';
import { newGame } from '../link.ts';
import {
  ANALYSIS_SECONDS,
  AnalysisSummary,
  VerdictLegend,
  worthDrawing,
} from '../play/verdicts.tsx';
import { count, sentence } from '../sentence.ts';
import { currentLink, replaceGame } from '../store.ts';
import { Button, Choice } from '../ui/controls.tsx';
import { useAnswer } from '../use_answer.ts';
import { amend, type Photo, turnPicture } from './photo_store.ts';
import type { Reading } from './protocol.ts';
import { ColourKey, sideName } from './sides.tsx';
import { Stage } from './stage.tsx';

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
    const advice = 'Compare it with the picture, and turn that if it is not upright.';
    return { words: `The reader is not sure of ${about}. ${advice}` };
  }
  // Written in colours, the board is read by the rules for colours, which have no first player.
  const text = new TextEncoder().encode(
    reading.has_fixed_sides
      ? reading.board
      : reading.board.replaceAll('x', '🔴').replaceAll('o', '🟡'),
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
    if (code === 'needs_turn') return { words: sentence(error), turns };
    // What follows the cause is advice for a board that was typed.
    const cause = sentence(error).replace(/;.*/, '.');
    const turning = reading.gravity ? ', or turn the picture if it is not upright' : '';
    return { words: `${cause} Correct the cells${turning}.` };
  }
}

/** The user has the side to move. Two people who were playing go on so. */
function playFrom({ game, start }: GameRecord, turn: Side) {
  const { players: before, level } = currentLink();
  const other = before.x === 'human' && before.o === 'human' ? before.x : level;
  const players = { x: other, o: other, [turn]: 'human' } as const;
  replaceGame({ view: 'play', ...newGame(game, start), players });
}

const moveName = (move: string, { gravity }: Reading) =>
  gravity ? `column ${move.charCodeAt(0) - 'a'.charCodeAt(0) + 1} (${move})` : move;

interface Props {
  photo: Photo;
  reading: Reading;
  live?: { pixels: ImageData; isSettled: boolean };
}

export function Seen({ photo, reading, live }: Props) {
  const { words, turns, record, game } = standingOf(photo, reading);
  const analysis = useAnswer(record && { ask: 'analyze', record, seconds: ANALYSIS_SECONDS });
  const verdicts = record && (analysis.answer ?? analysis.progress)?.moves;
  const best = record && analysis.answer?.moves[0];
  return (
    <div class="columns">
      <Stage
        photo={photo}
        verdicts={worthDrawing(verdicts)}
        best={best?.move}
        frame={live?.pixels}
      />
      <div class="stack">
        <p role="status">
          {photo.moves && `Played: ${photo.moves.join(', ')}. `}
          <strong>{words}</strong>
        </p>
        {best && (
          <p>
            Best move: <strong>{moveName(best.move, reading)}</strong>, which{' '}
            {best.value === 'unknown' ? 'is unproved' : best.words}.
          </p>
        )}
        <ColourKey reading={reading} />
        {turns && !(live && photo.turn) && (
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
          {record && game && (
            <Button kind="primary" onClick={() => playFrom(record, game.turn)}>
              Play from here
            </Button>
          )}
          {!live && <Button onClick={() => amend({ placing: true })}>Move the corners</Button>}
          {!live && <Button onClick={() => turnPicture(photo)}>Turn the picture</Button>}
        </div>
        {record && <AnalysisSummary analysis={analysis} />}
        {record && <VerdictLegend analysis={analysis} />}
        <p class="quiet">
          {!live && 'Press a cell to correct it: empty, X, O.'}
          {live &&
            (live.isSettled ? 'Following the game.' : 'Waiting for a clear view of the board.')}
        </p>
      </div>
    </div>
  );
}
