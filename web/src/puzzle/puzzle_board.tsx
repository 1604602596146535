import type { Attempt, Game, Reason } from 'oxo-engine/internal';
import { useState } from 'preact/hooks';
import { toBoard } from '../board/board.tsx';
import type { Puzzle } from '../link.ts';
import { nameOf } from '../sides.ts';
import { go } from '../store.ts';
import { useAnswer, useArrival } from '../use_answer.ts';
import { recordResult } from './difficulty.ts';
import { PuzzleTable } from './puzzle_table.tsx';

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
  const plies = record.moves.length;
  const moves = puzzle.moves - Math.floor(plies / 2);
  const [kept, setQuery] = useState<Query>();
  const query = kept?.position === game.position ? kept : undefined;
  const move = query?.move;
  const question = { record, moves, seconds: JUDGING_SECONDS };
  const attempt = useAnswer(move ? { ask: 'attempt', ...question, move } : undefined);
  const solution = useAnswer(query && !move ? { ask: 'attempt', ...question } : undefined);
  const [lastRight, setLastRight] = useState<Attempt>();

  /** Puts the moves that are found in the link. Only the first result of a puzzle counts. */
  function save(found: string[], result?: 'clean' | 'missed') {
    if (result && !puzzle.counted) recordResult(game, result === 'clean');
    const counted = puzzle.counted || result !== undefined;
    go({ puzzle: { ...puzzle, counted, record: { ...record, moves: found } } }, 'replace');
  }

  useArrival(attempt.answer, () => {
    const { answer } = attempt;
    if (!move || !answer?.is_right) return save(record.moves, 'missed');
    setLastRight(answer);
    setQuery(undefined);
    if (answer.reply) save([...record.moves, move, answer.reply]);
    else save([...record.moves, move], 'clean');
  });

  function showSolution() {
    setQuery({ position: game.position });
    save(record.moves, 'missed');
  }

  function startOver() {
    setQuery(undefined);
    toBoard(() => save([]));
  }

  const { answer, error }: { answer?: Reason; error?: string } = move ? attempt : solution;
  const news = plies > 0 ? lastRight?.reason : 'Only one move does it.';
  const task = `${nameOf(game.turn, game.board)} to move and win in ${moves}`;
  return (
    <PuzzleTable
      game={game}
      headline={game.result ? 'Solved' : task}
      drawing={answer}
      onMove={(tried) => setQuery({ position: game.position, move: tried })}
      onNext={onNext}
      onSolution={game.result ? undefined : showSolution}
      onStartOver={plies > 0 ? startOver : undefined}
    >
      <p role="status">{query ? (answer?.reason ?? error ?? 'Checking…') : news}</p>
    </PuzzleTable>
  );
}
