import type { Game, Attempt as Judgement, Mistake, Review } from 'oxo-engine/internal';
import { useState } from 'preact/hooks';
import type { Study } from '../link.ts';
import { go, goToPly, type State } from '../store.ts';
import { type Asked, useAnswer } from '../use_answer.ts';

// A first look gives the first lesson at once. The user may ask for a longer review.
const FIRST_LOOK_SECONDS = 0.7;
const REVIEW_SECONDS = 3;
const LONGER_SECONDS = 30;
const MOST_LESSONS = 3;
export const EXPLAINING_SECONDS = 5;

export interface Attempt {
  move: string;
  /** The game with this move in place of the mistake. */
  game: Game;
  judgement?: Judgement;
}

/** The board is at a mistake. A press on it tries another move, and leaves the game alone. */
export interface Lesson {
  mistake: Mistake;
  revealed: boolean;
  attempt?: Attempt;
}

export interface Reviewing extends Asked<Review> {
  wanted: boolean;
  seconds: number;
  /** The mistakes to lead with. One that is shown keeps its place. */
  lessons: Mistake[];
  others: Mistake[];
  /** Set while some moves are unjudged, and more time may help. */
  lookLonger?: () => void;
  lesson?: Lesson;
  /** The link is in a lesson, whose review is still being made. */
  awaitsLesson: boolean;
  /** A finished game is reviewed without this. */
  request: () => void;
  study: (mistake: Mistake, revealed: boolean) => void;
  tryMove: (move: string) => void;
}

/** The mistakes of every kind, in the order of play. */
export function mistakesOf(review?: Review): Mistake[] {
  if (!review) return [];
  const { mistakes, oversights, quick_losses, likely_mistakes } = review;
  return [mistakes, oversights, quick_losses, likely_mistakes].flat().sort((a, b) => a.ply - b.ply);
}

function lessonsOf(firstLook?: Review, review?: Review) {
  const early = mistakesOf(firstLook).find(
    ({ ply, kind }) => ply === firstLook?.lessons[0] && kind !== 'none',
  );
  const all = new Map([early ?? [], mistakesOf(review)].flat().map((each) => [each.ply, each]));
  const plies = [...new Set([early?.ply ?? [], review?.lessons ?? []].flat())].slice(
    0,
    MOST_LESSONS,
  );
  return {
    lessons: plies.flatMap((ply) => all.get(ply) ?? []),
    others: mistakesOf(review).filter(({ ply }) => !plies.includes(ply)),
  };
}

const setStudy = (review: Study) => go({ review }, 'replace');

export function useReview({ link, game }: State): Reviewing {
  const record = { ...link.record, undone: 0 };
  const { review } = link;
  const wanted = game.moves.length > 0 && (game.finished || review !== null);
  const key = JSON.stringify(record);
  const [longerFor, setLongerFor] = useState<string>();
  const within = (seconds: number) => ({ ask: 'review' as const, record, seconds });
  const firstLook = useAnswer(wanted ? within(FIRST_LOOK_SECONDS) : undefined);
  const usual = useAnswer(firstLook.answer && within(REVIEW_SECONDS));
  const longer = useAnswer(usual.answer && longerFor === key ? within(LONGER_SECONDS) : undefined);
  const answer = longer.answer ?? usual.answer;
  const error = firstLook.error ?? usual.error ?? longer.error;
  const { lessons, others } = lessonsOf(firstLook.answer, answer);

  const isAtMistake = review?.mistake === game.ply + 1;
  const mistake = [...lessons, ...others].find(({ ply }) => isAtMistake && ply === game.ply + 1);
  const move = mistake && review?.tried;
  const after = useAnswer(
    move ? { ask: 'game', record: link.record, play: move } : undefined,
  ).answer;
  // Where a win in one was missed and the game stayed won, only that win is better.
  const moves =
    mistake?.kind === 'wins' && mistake.to !== 'draw' && mistake.to !== 'loss' ? 1 : undefined;
  const { answer: judgement } = useAnswer(
    move
      ? { ask: 'attempt', record: link.record, move, moves, seconds: EXPLAINING_SECONDS }
      : undefined,
  );
  const attempt = move && after ? { move, game: after, judgement } : undefined;

  return {
    answer,
    error,
    progress: usual.progress ?? longer.progress,
    wanted,
    seconds: longerFor === key ? LONGER_SECONDS : REVIEW_SECONDS,
    lessons,
    others,
    lookLonger: answer?.unproved.length && longerFor !== key ? () => setLongerFor(key) : undefined,
    lesson: mistake && { mistake, revealed: !!review?.revealed, attempt },
    awaitsLesson: wanted && isAtMistake && !mistake && !answer && !error,
    request: () => review || setStudy({ mistake: 0, revealed: false, tried: '' }),
    study({ ply }, revealed) {
      goToPly(ply - 1);
      setStudy({ mistake: ply, revealed, tried: '' });
    },
    tryMove: (tried) => review && setStudy({ ...review, tried }),
  };
}
