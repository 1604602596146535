import type { Game } from 'oxo-engine/internal';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { askNow } from '../ask.ts';
import { formatLink, HOME, newGame, type Puzzle } from '../link.ts';
import { GamePicker } from '../play/game_picker.tsx';
import { randomSeed } from '../random_seed.ts';
import { go, type State } from '../store.ts';
import { Card, Choice, Notice } from '../ui/controls.tsx';
import { useAnswer, useArrival } from '../use_answer.ts';
import { chooseMoves, mostMoves, movesFor, recordLongestFound } from './difficulty.ts';
import { PracticeView, startPractice } from './practice_view.tsx';
import './puzzle.css';
import { PuzzleBoard } from './puzzle_board.tsx';
import { PuzzleTable } from './puzzle_table.tsx';

const FINDING_SECONDS = 10;

/** A puzzle that is being looked for. */
interface Order {
  /** With an empty board. */
  game: Game;
  moves: number;
  seed: number;
}

function orderFor({ game: name }: Pick<Game, 'game'>): Order {
  const game = askNow({ ask: 'game', record: newGame(name).record });
  return { game, moves: movesFor(game), seed: randomSeed() };
}

/** The address of a puzzle alone, without the user's game or moves. */
function addressOf({ record, moves }: Puzzle): string {
  const puzzle = { record: { ...record, moves: [] }, moves };
  return new URL(formatLink({ ...HOME, view: 'puzzle', puzzle }), location.href).href;
}

export function PuzzleView(state: State) {
  const { practice, puzzle } = state.link;
  const kind = (
    <Choice
      label="Exercise"
      options={[
        [false, 'Puzzles'],
        [true, 'Practice'],
      ]}
      value={practice !== null}
      onChange={(wanted) =>
        wanted ? startPractice(puzzle?.record.game ?? state.game.game) : go({ practice: null })
      }
    />
  );
  return practice ? (
    <PracticeView practice={practice}>{kind}</PracticeView>
  ) : (
    <Puzzles {...state}>{kind}</Puzzles>
  );
}

function Puzzles({
  link: { puzzle },
  game: played,
  children,
}: State & { children: ComponentChildren }) {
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
    if (order.moves < movesFor(game)) recordLongestFound(game, order.moves);
    const found = { record: { ...record, start: answer.position }, moves: order.moves };
    go({ puzzle: found }, puzzle ? 'push' : 'replace');
    setOrder(undefined);
  });
  // The back button ends a search.
  useLayoutEffect(() => {
    if (puzzle) setOrder(undefined);
  }, [puzzle]);

  function orderMoves(moves: number) {
    chooseMoves(game, moves);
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
        <PuzzleTable
          game={game}
          headline={error ? 'No puzzle' : 'Finding a puzzle…'}
          onNext={error ? () => setOrder(orderFor(game)) : undefined}
        >
          {error && <Notice>{error}</Notice>}
        </PuzzleTable>
      )}
      <div class="stack">
        {children}
        <GamePicker game={game} onChoose={(name) => setOrder(orderFor({ game: name }))} />
        <Card title="Difficulty">
          <Choice
            label="Win in"
            shown
            options={Array.from({ length: mostMoves(game) }, (_, n) => [n + 1, String(n + 1)])}
            value={order?.moves ?? puzzle?.moves ?? 0}
            onChange={orderMoves}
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
