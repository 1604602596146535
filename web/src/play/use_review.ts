import type { Explanation, Game, Mistake, Review } from 'oxo-engine/internal';
import type { Study } from '../link.ts';
import { go, goToPly, type State } from '../store.ts';
import { type Asked, useAnswer } from '../use_answer.ts';

export const REVIEW_SECONDS = 15;
export const EXPLAINING_SECONDS = 5;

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
  /** The link is in a lesson, whose review is still being made. */
  awaitsLesson: boolean;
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

const setStudy = (review: Study) => go({ review }, 'replace');

export function useReview({ link, game }: State): Reviewing {
  const record = { ...link.record, undone: 0 };
  const { review } = link;
  const wanted = game.moves.length > 0 && (game.finished || review !== null);
  const asked = useAnswer(wanted ? { ask: 'review', record, seconds: REVIEW_SECONDS } : undefined);

  const isAtMistake = review?.mistake === game.ply + 1;
  const mistake = mistakesOf(asked.answer).find(({ ply }) => isAtMistake && ply === game.ply + 1);
  const move = mistake && review?.tried;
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
    lesson: mistake && { mistake, revealed: !!review?.revealed, attempt: attemptAt(mistake) },
    awaitsLesson: wanted && isAtMistake && !asked.answer && !asked.error,
    request: () => review || setStudy({ mistake: 0, revealed: false, tried: '' }),
    study({ ply }, revealed) {
      goToPly(ply - 1);
      setStudy({ mistake: ply, revealed, tried: '' });
    },
    tryMove: (tried) => review && setStudy({ ...review, tried }),
  };
}
