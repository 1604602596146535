import type { Board } from 'oxo-engine/internal';
import { MARKS } from '../board/stone.tsx';

/** A picture of a board, light enough to draw by the hundred. */
export function SmallBoard({ board: { rows }, last }: { board: Board; last?: string }) {
  const box = `0 0 ${(rows[0]?.length ?? 0) * 10} ${rows.length * 10}`;
  return (
    <svg class="small-board" viewBox={box} aria-hidden="true">
      {rows.flatMap((cells, row) =>
        cells.map(({ name, stone, winning }, column) => (
          <g
            key={name}
            class={stone}
            data-last={name === last || undefined}
            data-winning={winning}
            transform={`translate(${column * 10} ${row * 10})`}
          >
            <rect x="0.4" y="0.4" width="9.2" height="9.2" rx="1.6" />
            {stone && <path class="stone" d={MARKS[stone]} />}
          </g>
        )),
      )}
    </svg>
  );
}
