import type { Reason } from 'oxo-engine/internal';
import { toBoard } from '../board/board.tsx';
import type { State } from '../store.ts';
import { Button, Card, Notice } from '../ui/controls.tsx';
import { reveal } from '../ui/scroll.ts';
import { Chart } from './chart.tsx';
import { type Lesson, mistakesOf, REVIEW_SECONDS, type Reviewing } from './use_review.ts';
import { Searching } from './verdicts.tsx';

/** What to say above the board during a lesson. */
export function feedback({ mistake, attempt, revealed }: Lesson): string {
  if (!attempt) return revealed ? mistake.advice : `Find a better move than ${mistake.move}.`;
  const { move, isRight, explanation } = attempt;
  if (isRight && mistake.estimates) return `Yes: ${move} looks better.`;
  if (isRight && mistake.from === 'draw') return `Yes: ${move} holds the draw.`;
  if (isRight) return `Yes: ${move} ${mistake.marks[0]?.value === 'win' ? 'wins' : 'blocks'}.`;
  if (!explanation) return `Checking ${move}…`;
  if (explanation.value === 'unknown') return `${move} is unproved. Try another.`;
  if (explanation.value === 'win') return `${move} wins, but not at once. Try another.`;
  const outcome = explanation.value === 'loss' ? 'loses' : 'only draws';
  return `${move} ${outcome}${explanation.value === mistake.to ? ' too' : ''}. Try another.`;
}

export function reasonOf({ mistake, attempt, revealed }: Lesson): Reason | undefined {
  if (attempt) return attempt.explanation;
  return revealed ? mistake : undefined;
}

/** Brings the review into sight, with the keyboard. */
export function toReview() {
  const card = document.querySelector<HTMLElement>('.review');
  reveal(card);
  card?.focus({ preventScroll: true });
}

export function ReviewCard({ game, review }: State & { review: Reviewing }) {
  const { answer, error, progress, lesson, study } = review;
  return (
    <div class="review" tabIndex={-1}>
      <Card title="Review">
        {error && <Notice>{error}</Notice>}
        <Searching doing="Looking back" progress={progress} limit={REVIEW_SECONDS} />
        <p aria-live="polite">{answer?.summary}</p>
        {answer && <Chart game={game} review={answer} />}
        {mistakesOf(answer).length > 0 && (
          <ol class="mistakes">
            {mistakesOf(answer).map((mistake) => (
              <li key={mistake.ply} aria-current={mistake === lesson?.mistake || undefined}>
                <p>{mistake.text}</p>
                <div class="row">
                  <Button onClick={() => toBoard(() => study(mistake, false))}>Try again</Button>
                  <Button onClick={() => toBoard(() => study(mistake, true))}>Show why</Button>
                </div>
              </li>
            ))}
          </ol>
        )}
      </Card>
    </div>
  );
}
