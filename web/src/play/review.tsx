import type { Reason } from 'oxo-engine/internal';
import { toBoard } from '../board/board.tsx';
import type { State } from '../store.ts';
import { Button, Card, Notice } from '../ui/controls.tsx';
import { Chart } from './chart.tsx';
import { type Lesson, REVIEW_SECONDS, type Reviewing } from './use_review.ts';
import { Searching } from './verdicts.tsx';

/** What to say above the board during a lesson. */
export function feedback({ mistake, attempt, revealed }: Lesson): string {
  if (!attempt) return revealed ? mistake.advice : `Find a better move than ${mistake.move}.`;
  const { move, isRight, explanation } = attempt;
  if (isRight && mistake.estimates) return `Yes: ${move} looks better.`;
  if (isRight) return `Yes: ${move} ${mistake.from === 'win' ? 'wins' : 'holds the draw'}.`;
  if (!explanation) return `Checking ${move}…`;
  if (explanation.value === 'unknown') return `${move} is unproved. Try another.`;
  const outcome = explanation.value === 'loss' ? 'loses' : 'only draws';
  return `${move} ${outcome}${explanation.value === mistake.to ? ' too' : ''}. Try another.`;
}

export function reasonOf({ mistake, attempt, revealed }: Lesson): Reason | undefined {
  if (attempt) return attempt.explanation;
  return revealed ? mistake : undefined;
}

export function ReviewCard({ game, review }: State & { review: Reviewing }) {
  const { answer, error, progress, lesson, study } = review;
  return (
    <Card title="Review">
      {error && <Notice>{error}</Notice>}
      <Searching doing="Looking back" progress={progress} limit={REVIEW_SECONDS} />
      <p aria-live="polite">{answer?.summary}</p>
      {answer && <Chart game={game} review={answer} />}
      {answer && answer.mistakes.length > 0 && (
        <ol class="mistakes">
          {answer.mistakes.map((mistake) => (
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
  );
}
