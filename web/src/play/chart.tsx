import type { Evaluation, Game, Review } from 'oxo-engine/internal';
import { nameOf } from '../sides.ts';
import { goToPly } from '../store.ts';
import './chart.css';
import { mistakesOf } from './use_review.ts';

/** From 1, where X has won, to -1, where O has. The nearer a win, the further from the middle. */
function height({ turn, value, plies }: Evaluation): number {
  if (value === 'draw' || value === 'unknown') return 0;
  const nearness = plies === null ? 0 : 4 / (4 + plies);
  return ((value === 'win') === (turn === 'x') ? 1 : -1) * (0.4 + 0.6 * nearness);
}

/** The value of each position of a game. A slider over it steps through them. */
export function Chart({ game, review }: { game: Game; review: Review }) {
  const { positions } = review;
  const mistakes = mistakesOf(review);
  const played = game.moves[game.ply - 1];
  const moment = played
    ? `After ${nameOf(played.side, game.board)} ${played.move}`
    : 'At the start';
  const caption = `${moment}: ${positions[game.ply]?.words}`;
  return (
    <figure class="chart">
      <div class="axis" aria-hidden="true">
        <span>{nameOf('x', game.board)} wins</span>
        <span>Draw</span>
        <span>{nameOf('o', game.board)} wins</span>
      </div>
      <div class="plot" style={{ '--bars': positions.length }}>
        {positions.map((position, ply) => (
          <span
            key={ply}
            class={`bar ${['o', position.value, 'x'][Math.sign(height(position)) + 1]}`}
            data-current={ply === game.ply || undefined}
            data-mistake={mistakes.some((mistake) => mistake.ply === ply) || undefined}
            style={{ '--height': Math.abs(height(position)) }}
          />
        ))}
        <input
          type="range"
          class="overlay"
          aria-label="The value through the game"
          aria-valuetext={caption}
          max={positions.length - 1}
          value={game.ply}
          onInput={(event) => goToPly(event.currentTarget.valueAsNumber)}
        />
      </div>
      <figcaption>
        {caption}.{positions.some(({ value }) => value === 'unknown') && ' Rings are unproved.'}
      </figcaption>
    </figure>
  );
}
