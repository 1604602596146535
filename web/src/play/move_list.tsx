import type { Game } from 'oxo-engine/internal';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Disc, Stone } from '../board/stone.tsx';
import { isGoban, nameOf } from '../sides.ts';
import { goToPly } from '../store.ts';
import { Button, Card } from '../ui/controls.tsx';

export function MoveList({ game, onReview }: { game: Game; onReview: () => void }) {
  // The list has a fixed height, and follows the move on the board.
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [pane, move] = [list.current, list.current?.children[game.ply - 1]];
    if (!pane || !move) return;
    const [outer, inner] = [pane.getBoundingClientRect(), move.getBoundingClientRect()];
    pane.scrollBy(0, Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0));
  }, [game.ply]);

  return (
    <Card title="Moves">
      <ol class="moves" ref={list}>
        {game.moves.map(({ move, side }, index) => (
          <li key={move}>
            <button
              type="button"
              aria-label={`${nameOf(side, game.board)} ${move}`}
              aria-current={index + 1 === game.ply ? 'step' : undefined}
              onClick={() => goToPly(index + 1)}
            >
              {isGoban(game.board) ? <Disc side={side} /> : <Stone side={side} />}
              {move}
            </button>
          </li>
        ))}
      </ol>
      <Button unavailable={game.moves.length === 0} onClick={onReview}>
        Review the game so far
      </Button>
    </Card>
  );
}
