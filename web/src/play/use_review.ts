import type { Evaluation, Game, Review, Verdict } from 'oxo-engine/internal';
import { useState } from 'preact/hooks';
import { goToPly, type State } from '../store.ts';
import { type Asked, useAnswer } from '../use_answer.ts';

export const REVIEW_SECONDS = 8;

/** How far the player has got with the move that lost one game. */
interface Lesson {
  game: string;
  stage: 'offered' | 'trying' | 'answered';
  tried?: string;
}

export interface Attempt {
  move: string;
  /** The game with this move in place of the losing one. */
  game: Game;
  /** For the opponent, who is to move after it. */
  judgement?: Evaluation;
}

export interface Reviewing extends Asked<Review> {
  wanted: boolean;
  /** The board is at the losing move. A press on it tries another, and leaves the game alone. */
  retrying: boolean;
  answered: boolean;
  attempt?: Attempt;
  /** The answer, to draw on the board. */
  marks?: Verdict[];
  retry: () => void;
  tryMove: (move: string) => void;
  reveal: () => void;
}

export function useReview({ link, game }: State): Reviewing {
  const record = { ...link.record, undone: 0 };
  const wanted = game.finished && game.moves.length > 0;
  const asked = useAnswer(wanted ? { ask: 'review', record, seconds: REVIEW_SECONDS } : undefined);
  const losing = asked.answer?.losing;

  const key = JSON.stringify(record);
  const [kept, setLesson] = useState<Lesson>();
  const { stage, tried }: Lesson = kept?.game === key ? kept : { game: key, stage: 'offered' };
  const other = tried &&
    losing && { ...record, moves: [...record.moves.slice(0, losing.ply), tried] };
  const after = useAnswer(other ? { ask: 'game', record: other } : undefined).answer;
  const judgement = useAnswer(
    other ? { ask: 'solve', record: other, seconds: REVIEW_SECONDS } : undefined,
  ).answer;

  const found = judgement?.value === 'draw' || judgement?.value === 'loss';
  const answered = found || stage === 'answered';
  const retrying = game.ply === losing?.ply && stage !== 'offered';

  function visit(next: Lesson['stage']) {
    setLesson({ game: key, stage: next });
    if (losing) goToPly(losing.ply);
  }

  return {
    ...asked,
    wanted,
    retrying,
    answered,
    attempt: retrying && tried && after ? { move: tried, game: after, judgement } : undefined,
    marks: retrying && answered ? losing?.holding : undefined,
    retry: () => visit('trying'),
    tryMove: (move) => setLesson({ game: key, stage: answered ? 'answered' : stage, tried: move }),
    reveal: () => visit('answered'),
  };
}
