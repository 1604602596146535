import type { Explanation, Game, Mistake, Review } from 'oxo-engine/internal';
import { useState } from 'preact/hooks';
import { goToPly, type State } from '../store.ts';
import { type Asked, useAnswer } from '../use_answer.ts';

export const REVIEW_SECONDS = 15;
export const EXPLAINING_SECONDS = 5;

/** What the player has asked for in one game. */
interface Requests {
  game: string;
  /** The mistake that is being studied. */
  ply?: number;
  revealed?: boolean;
  tried?: string;
}

export interface Attempt {
  move: string;
  /** The game with this move in place of the mistake. */
  game: Game;
  isRight: boolean;
  explanation?: Explanation;
}

/** The board is at a mistake. A press on it tries another move, and leaves the game alone. */
export interface Lesson {
  mistake: Mistake;
  revealed: boolean;
  attempt?: Attempt;
}

export interface Reviewing extends Asked<Review> {
  wanted: boolean;
  lesson?: Lesson;
  /** A finished game is reviewed without this. */
  request: () => void;
  study: (mistake: Mistake, revealed: boolean) => void;
  tryMove: (move: string) => void;
}

/** The proved and the likely mistakes and the oversights, in the order of play. */
export function mistakesOf(review?: Review): Mistake[] {
  if (!review) return [];
  const all = [...review.mistakes, ...review.oversights, ...review.likely_mistakes];
  return all.sort((a, b) => a.ply - b.ply);
}

export function useReview({ link, game }: State): Reviewing {
  const record = { ...link.record, undone: 0 };
  const key = JSON.stringify(record);
  const [kept, setRequests] = useState<Requests>();
  const requests = kept?.game === key ? kept : undefined;
  const wanted = game.moves.length > 0 && (game.finished || requests !== undefined);
  const asked = useAnswer(wanted ? { ask: 'review', record, seconds: REVIEW_SECONDS } : undefined);

  const mistake = mistakesOf(asked.answer).find(
    ({ ply }) => ply === requests?.ply && ply === game.ply + 1,
  );
  const move = mistake && requests?.tried;
  const after = useAnswer(move ? { ask: 'game', record: link.record, play: move } : undefined);
  const { answer: explanation } = useAnswer(
    move ? { ask: 'explain', record: link.record, move, seconds: EXPLAINING_SECONDS } : undefined,
  );

  function attemptAt({ better, from, to }: Mistake): Attempt | undefined {
    if (!move || !after.answer) return undefined;
    const keepsValue = from !== to && from !== 'unknown' && explanation?.value === from;
    const isRight = better.includes(move) || keepsValue;
    return { move, game: after.answer, isRight, explanation };
  }

  return {
    ...asked,
    wanted,
    lesson: mistake && { mistake, revealed: !!requests?.revealed, attempt: attemptAt(mistake) },
    request: () => setRequests({ game: key }),
    study({ ply }, revealed) {
      setRequests({ game: key, ply, revealed });
      goToPly(ply - 1);
    },
    tryMove: (tried) => setRequests({ ...requests, game: key, tried }),
  };
}
