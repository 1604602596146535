import type { Game } from 'oxo-engine/internal';
import { useLayoutEffect, useState } from 'preact/hooks';
import { askNow } from '../ask.ts';
import { formatLink, HOME, newGame, type Puzzle } from '../link.ts';
import { GamePicker } from '../play/game_picker.tsx';
import { Table } from '../play/table.tsx';
import { randomSeed } from '../random_seed.ts';
import { go, type State } from '../store.ts';
import { Card, Choice, Notice } from '../ui/controls.tsx';
import { useAnswer, useArrival } from '../use_answer.ts';
import { mostMoves, movesFor, setRating } from './difficulty.ts';
import './puzzle.css';
import { PuzzleBoard } from './puzzle_board.tsx';

const FINDING_SECONDS = 10;

/** A puzzle that is being looked for. */
interface Order {
  game: Game;
  moves: number;
  seed: number;
}

const orderFor = (game: Game): Order => ({ game, moves: movesFor(game), seed: randomSeed() });

/** The address of a puzzle alone, without the user's game or moves. */
function addressOf({ record, moves }: Puzzle): string {
  const puzzle = { record: { ...record, moves: [] }, moves };
  return new URL(formatLink({ ...HOME, view: 'puzzle', puzzle }), location.href).href;
}

export function PuzzleView({ link: { puzzle }, game: played }: State) {
  const [order, setOrder] = useState<Order>();
  if (!puzzle && !order) setOrder(orderFor(played));
  const current = useAnswer(puzzle ? { ask: 'game', record: puzzle.record } : undefined).answer;
  const game = order?.game ?? current ?? played;
  const { record } = newGame(game.game);
  const { answer, error } = useAnswer(
    order && {
      ask: 'puzzle',
      record,
      moves: order.moves,
      seed: order.seed,
      seconds: FINDING_SECONDS,
    },
  );

  // Where none is found, a shorter one will do.
  useArrival(answer ?? error, () => {
    if (order && error && order.moves > 1) setOrder({ ...order, moves: order.moves - 1 });
    if (!order || !answer) return;
    const found = { record: { ...record, start: answer.position }, moves: order.moves };
    go({ puzzle: found }, puzzle ? 'push' : 'replace');
    setOrder(undefined);
  });
  // The back button ends a search.
  useLayoutEffect(() => {
    if (puzzle) setOrder(undefined);
  }, [puzzle]);

  function chooseMoves(moves: number) {
    setRating(game, moves);
    setOrder(orderFor(game));
  }

  return (
    <div class="columns">
      {puzzle && current && !order ? (
        <PuzzleBoard
          key={addressOf(puzzle)}
          puzzle={puzzle}
          game={current}
          onNext={() => setOrder(orderFor(game))}
        />
      ) : (
        <Table game={game}>
          <div class="status">
            <h1 class="quiet">{error ? 'No puzzle' : 'Finding a puzzle…'}</h1>
          </div>
          {error && <Notice>{error}</Notice>}
        </Table>
      )}
      <div class="stack">
        <GamePicker
          game={game}
          onChoose={(name) =>
            setOrder(orderFor(askNow({ ask: 'game', record: newGame(name).record })))
          }
        />
        <Card title="Difficulty">
          <Choice
            label="Win in"
            shown
            options={Array.from({ length: mostMoves(game) }, (_, n) => [n + 1, String(n + 1)])}
            value={order?.moves ?? puzzle?.moves ?? 0}
            onChange={chooseMoves}
          />
          <p class="quiet">
            It follows your results: up after two clean solutions, down after a miss.
          </p>
        </Card>
        {puzzle && !order && (
          <Card title="Share">
            <input
              type="text"
              aria-label="A link to this puzzle"
              readOnly
              value={addressOf(puzzle)}
              onFocus={(event) => event.currentTarget.select()}
            />
          </Card>
        )}
      </div>
    </div>
  );
}
