import type { Game } from 'oxo-engine/internal';
import { toBoard } from '../board/board.tsx';
import { nameOf } from '../board/stone.tsx';
import type { State } from '../store.ts';
import { Button, Card, Notice } from '../ui/controls.tsx';
import { Chart } from './chart.tsx';
import { REVIEW_SECONDS, type Reviewing } from './use_review.ts';
import { Searching } from './verdicts.tsx';

/** What to say above the board during a retry. */
export function feedback({ attempt, answered }: Reviewing): string {
  if (!attempt) return answered ? 'The marked moves do not lose.' : 'Find a better move.';
  const { move, judgement } = attempt;
  if (!judgement) return `Checking ${move}…`;
  const texts = {
    win: `${move} loses too. Try another.`,
    unknown: `${move} is unproved. Try another.`,
    draw: `Yes: ${move} holds the draw.`,
    loss: `Yes: ${move} even wins.`,
  };
  return texts[judgement.value];
}

function story(game: Game, review: Reviewing): string {
  const { text, losing } = review.answer ?? {};
  const mistake = losing && game.moves[losing.ply];
  if (!mistake || review.answered) return text ?? 'The game ended in a draw.';
  return `${nameOf(mistake.side)} lost the game with ${mistake.move}. Can you do better?`;
}

export function ReviewCard({ game, review }: State & { review: Reviewing }) {
  const { answer, error, progress } = review;
  return (
    <Card title="Review">
      {error && <Notice>{error}</Notice>}
      <Searching doing="Looking back" progress={progress} limit={REVIEW_SECONDS} />
      <p aria-live="polite">{answer && story(game, review)}</p>
      {answer?.losing && !review.answered && (
        <div class="row">
          {!review.retrying && (
            <Button kind="primary" onClick={() => toBoard(review.retry)}>
              Try again
            </Button>
          )}
          <Button onClick={() => toBoard(review.reveal)}>Show the answer</Button>
        </div>
      )}
      {answer && <Chart game={game} review={answer} />}
    </Card>
  );
}
