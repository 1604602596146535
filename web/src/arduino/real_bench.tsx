import type { Game } from 'oxo-engine/internal';
import { askNow } from '../ask.ts';
import { Board } from '../board/board.tsx';
import { newGame } from '../link.ts';
import type { State } from '../store.ts';
import { Bench, useSession } from './bench.tsx';
import { RESTORING, turnInWords } from './captions.ts';
import { moverAt } from './protocol.ts';
import type { Session } from './session.ts';
import { mayHaveLeds } from './sketches.ts';

const GUIDE =
  'This is the board on your USB port. Play on its buttons, or here. Its moves reach the other views as you make them, so you can watch the verdicts or the tree meanwhile.';
const NO_GAME =
  'The board has told no game yet. If none comes, it runs Minimal or another program, which has only the Serial Monitor, or this is the wrong port. Upload a sketch, or disconnect and choose another port.';

/** The engine's account of what the board has told, unless it refuses that. */
function gameOn({ game, report, isRestoring }: Session): Game | undefined {
  if (!game) return undefined;
  const record = { ...newGame(game).record, moves: isRestoring ? [] : report.moves };
  try {
    return askNow({ ask: 'game', record });
  } catch {
    return undefined;
  }
}

export function RealBench({ state, session }: { state: State; session: Session }) {
  useSession(session);
  const { report, isRestoring } = session;
  const game = gameOn(session);
  const isHumans =
    report.mode === 'game' && moverAt(report.starter, report.moves.length) === 'human';
  const mayMove = !isRestoring && !report.settingUp && (isHumans || report.mode === 'edit');
  const caption = game || report.settingUp ? turnInWords(report) : NO_GAME;

  return (
    <Bench
      state={state}
      session={session}
      circuit="real"
      guide={GUIDE}
      hint="b2, undo, new, help"
      hasSetUp={mayHaveLeds(session.game)}
    >
      <div class="parts" data-restoring={isRestoring || undefined}>
        <div class="real-board">
          {game && (
            <Board
              board={game.board}
              label="Your board"
              turn={game.turn}
              last={game.moves.at(-1)?.move}
              coordinates
              moveAt={({ move }) => (mayMove ? move : undefined)}
              onMove={(move) => session.type(move)}
            />
          )}
          <p role="status">{isRestoring ? RESTORING : caption}</p>
        </div>
      </div>
    </Bench>
  );
}
