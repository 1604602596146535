import type { Attempt, Game, Reason } from 'oxo-engine/internal';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Board, toBoard } from '../board/board.tsx';
import { nameOf } from '../board/stone.tsx';
import type { Puzzle } from '../link.ts';
import { Table } from '../play/table.tsx';
import { go } from '../store.ts';
import { Button } from '../ui/controls.tsx';
import { reveal } from '../ui/reveal.ts';
import { useAnswer, useArrival } from '../use_answer.ts';
import { recordResult } from './difficulty.ts';

const JUDGING_SECONDS = 20;

interface Props {
  puzzle: Puzzle;
  /** With the moves that have been found. */
  game: Game;
  onNext: () => void;
}

/** What the user has asked about one position: a move, or without one the solution. */
interface Query {
  position: string;
  move?: string;
}

/** One puzzle, from its first move to its last. */
export function PuzzleBoard({ puzzle, game, onNext }: Props) {
  const { record } = puzzle;
  const moves = puzzle.moves - Math.floor(game.ply / 2);
  const [kept, setQuery] = useState<Query>();
  const query = kept?.position === game.position ? kept : undefined;
  const move = query?.move;
  const question = { record, moves, seconds: JUDGING_SECONDS };
  const attempt = useAnswer(move ? { ask: 'attempt', ...question, move } : undefined);
  const solution = useAnswer(query && !move ? { ask: 'attempt', ...question } : undefined);
  const [lastRight, setLastRight] = useState<Attempt>();

  // Only the first result of a puzzle counts.
  const counted = useRef(false);
  function count(isClean: boolean) {
    if (!counted.current) recordResult(game, isClean);
    counted.current = true;
  }

  function goTo(found: string[]) {
    setQuery(undefined);
    go({ puzzle: { ...puzzle, record: { ...record, moves: found } } }, 'replace');
  }

  useArrival(attempt.answer ?? solution.answer, () => {
    const { answer } = attempt;
    if (solution.answer || answer?.is_right === false) count(false);
    if (!move || !answer?.is_right) return;
    if (!answer.reply) count(true);
    setLastRight(answer);
    goTo([...record.moves, move, ...(answer.reply ? [answer.reply] : [])]);
  });

  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(table.current), []);

  const { answer, error }: { answer?: Reason; error?: string } = move ? attempt : solution;
  const news = game.ply > 0 ? lastRight?.reason : 'Only one move does it.';
  return (
    <Table game={game} at={table}>
      <div class="status">
        <h1 class={game.result ?? game.turn}>
          {game.result ? 'Solved' : `${nameOf(game.turn)} to move and win in ${moves}`}
        </h1>
      </div>
      <div class="board-frame">
        <Board
          board={game.board}
          label="Board"
          turn={game.turn}
          last={record.moves.at(-1)}
          drawing={answer}
          played={record.moves}
          coordinates
          moveAt={(cell) => cell.move}
          onMove={(tried) => setQuery({ position: game.position, move: tried })}
        />
      </div>
      <p class="comment" role="status">
        {query ? (answer?.reason ?? error ?? 'Checking…') : news}
      </p>
      <div class="row">
        <Button kind={game.result ? 'primary' : undefined} onClick={onNext}>
          Next puzzle
        </Button>
        {!game.result && (
          <Button onClick={() => setQuery({ position: game.position })}>Show the solution</Button>
        )}
        {game.ply > 0 && <Button onClick={() => toBoard(() => goTo([]))}>Start over</Button>}
      </div>
    </Table>
  );
}
