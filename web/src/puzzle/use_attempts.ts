import type { Attempt, Game, GameRecord } from 'oxo-engine/internal';
import { useState } from 'preact/hooks';
import { useAnswer, useArrival } from '../use_answer.ts';

const JUDGING_SECONDS = 20;

interface Task {
  record: GameRecord;
  /** After the record's moves. */
  game: Game;
  /** A win in so many `moves`, or else the value has to be kept, against a defence with `seed`. */
  goal: { moves: number } | { seed: number };
  /** `moves` are the user's and any reply. */
  onRight: (moves: string[]) => void;
  /** A wrong move was tried, or the solution was shown. */
  onMiss: () => void;
}

/** The moves that the user tries in a puzzle or in practice. */
export function useAttempts({ record, game, goal, onRight, onMiss }: Task) {
  // Without a move, the user has asked for the solution.
  const [kept, setQuery] = useState<{ position: string; move?: string }>();
  const query = kept?.position === game.position ? kept : undefined;
  const move = query?.move;
  const { answer, error } = useAnswer(
    query && { ask: 'attempt', record, ...goal, move, seconds: JUDGING_SECONDS },
  );
  const [lastRight, setLastRight] = useState<Attempt & { ply: number }>();

  useArrival(move && answer, () => {
    if (!move || !answer?.is_right) return onMiss();
    const moves = answer.reply ? [move, answer.reply] : [move];
    setLastRight({ ...answer, ply: game.ply + moves.length });
    setQuery(undefined);
    onRight(moves);
  });

  const news = lastRight?.ply === game.ply ? lastRight.reason : undefined;
  return {
    reason: answer,
    comment: query ? (answer?.reason ?? error ?? 'Checking…') : news,
    tryMove: (tried: string) => setQuery({ position: game.position, move: tried }),
    showSolution() {
      setQuery({ position: game.position });
      onMiss();
    },
    clear: () => setQuery(undefined),
  };
}
