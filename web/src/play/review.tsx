import type { Mistake, Reason } from 'oxo-engine/internal';
import { toBoard } from '../board/board.tsx';
import type { State } from '../store.ts';
import { Button, Card, Notice } from '../ui/controls.tsx';
import { reveal } from '../ui/scroll.ts';
import { Chart } from './chart.tsx';
import type { Lesson, Reviewing } from './use_review.ts';
import { Searching } from './verdicts.tsx';

/** What to say above the board during a lesson. */
export function feedback({ mistake, attempt, revealed }: Lesson): string {
  if (!attempt) return revealed ? mistake.advice : `Find a better move than ${mistake.move}.`;
  const { move, judgement } = attempt;
  if (move === mistake.move) return `${move} is the move that was played. Try another.`;
  if (judgement?.is_right) return judgement.reason;
  if (mistake.better.includes(move)) return `Yes: ${move} is better.`;
  return judgement ? `Not ${move}. Try another.` : `Checking ${move}…`;
}

export function reasonOf({ mistake, attempt, revealed }: Lesson): Reason | undefined {
  if (!attempt) return revealed ? mistake : undefined;
  const { move, judgement } = attempt;
  return judgement?.is_right || mistake.better.includes(move) ? undefined : judgement;
}

/** Brings the review into sight, with the keyboard. */
export function toReview() {
  const card = document.querySelector<HTMLElement>('.review');
  reveal(card);
  card?.focus({ preventScroll: true });
}

export function ReviewCard({ game, review }: State & { review: Reviewing }) {
  const { answer, error, progress, lessons, others, lookLonger, lesson, study } = review;
  const isCurrent = ({ ply }: Mistake) => ply === lesson?.mistake.ply || undefined;
  const showWhy = (mistake: Mistake) => () => toBoard(() => study(mistake, true));
  // The first lesson comes before the rest, so it stands at the top.
  return (
    <div class="review" tabIndex={-1}>
      <Card title="Review">
        {lessons.length > 0 && (
          <ol class="mistakes">
            {lessons.map((mistake) => (
              <li key={mistake.ply} aria-current={isCurrent(mistake)}>
                <p>{mistake.text}</p>
                <div class="row">
                  <Button onClick={() => toBoard(() => study(mistake, false))}>Try again</Button>
                  <Button onClick={showWhy(mistake)}>Show why</Button>
                </div>
              </li>
            ))}
          </ol>
        )}
        <p aria-live="polite">{answer?.summary}</p>
        {answer && <Chart game={game} review={answer} />}
        {others.length > 0 && (
          <ol class="other-mistakes" aria-label="Other mistakes">
            {others.map((mistake) => (
              <li key={mistake.ply} aria-current={isCurrent(mistake)}>
                <button type="button" onClick={showWhy(mistake)}>
                  {mistake.text}
                </button>
              </li>
            ))}
          </ol>
        )}
        {lookLonger && (
          <div class="row">
            <Button onClick={lookLonger}>Look longer</Button>
          </div>
        )}
        {error && <Notice>{error}</Notice>}
        <Searching doing="Looking back" progress={progress} limit={review.seconds} />
      </Card>
    </div>
  );
}
