import type { Game } from 'oxo-engine/internal';
import { toBoard } from '../board/board.tsx';
import type { Puzzle } from '../link.ts';
import { nameOf } from '../sides.ts';
import { go } from '../store.ts';
import { recordResult } from './difficulty.ts';
import { PuzzleTable } from './puzzle_table.tsx';
import { useAttempts } from './use_attempts.ts';

interface Props {
  puzzle: Puzzle;
  /** With the moves that have been found. */
  game: Game;
  onNext: () => void;
}

/** One puzzle, from its first move to its last. */
export function PuzzleBoard({ puzzle, game, onNext }: Props) {
  const { record } = puzzle;
  const plies = record.moves.length;
  const moves = puzzle.moves - Math.floor(plies / 2);

  /** Puts the moves that are found in the link. Only the first result of a puzzle counts. */
  function save(found: string[], result?: 'clean' | 'missed') {
    if (result && !puzzle.counted) recordResult(game, result === 'clean');
    const counted = puzzle.counted || result !== undefined;
    go({ puzzle: { ...puzzle, counted, record: { ...record, moves: found } } }, 'replace');
  }

  const attempts = useAttempts({
    record,
    game,
    goal: { moves },
    onRight: (played) => save([...record.moves, ...played], played[1] ? undefined : 'clean'),
    onMiss: () => save(record.moves, 'missed'),
  });

  function startOver() {
    attempts.clear();
    toBoard(() => save([]));
  }

  const task = `${nameOf(game.turn, game.board)} to move and win in ${moves}`;
  return (
    <PuzzleTable
      game={game}
      headline={game.result ? 'Solved' : task}
      drawing={attempts.reason}
      onMove={attempts.tryMove}
      onNext={onNext}
      onSolution={game.result ? undefined : attempts.showSolution}
      onStartOver={plies > 0 ? startOver : undefined}
    >
      <p role="status">{attempts.comment ?? (plies === 0 && 'Only one move does it.')}</p>
    </PuzzleTable>
  );
}
