import type { Game } from 'oxo-engine/internal';
import { nameOf, Stone } from '../board/stone.tsx';
import { goToPly } from '../store.ts';
import { Button, Card } from '../ui/controls.tsx';

export function MoveList({ game, onReview }: { game: Game; onReview?: () => void }) {
  return (
    <Card title="Moves">
      <ol class="moves">
        {game.moves.map(({ move, side }, index) => (
          <li key={move}>
            <button
              type="button"
              aria-label={`${nameOf(side)} ${move}`}
              aria-current={index + 1 === game.ply ? 'step' : undefined}
              onClick={() => goToPly(index + 1)}
            >
              <Stone side={side} />
              {move}
            </button>
          </li>
        ))}
      </ol>
      {onReview && <Button onClick={onReview}>Review the game so far</Button>}
    </Card>
  );
}
