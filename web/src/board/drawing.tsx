// A reason, drawn over a board: the moves to come, the cells that matter and the rows that win.

import type { Board, Reason, Side } from 'oxo-engine/internal';
import './drawing.css';
import { Stone } from './stone.tsx';

export type Drawing = Pick<Reason, 'line' | 'shown' | 'cells' | 'rows'>;

/** A move of a line, counted from 1. */
export interface Step {
  number: number;
  side: Side;
}

/** The drawn moves by their cells. `first` plays the first. */
export function stepsOf({ line, shown }: Drawing, first: Side): Map<string, Step> {
  const second = first === 'x' ? 'o' : 'x';
  return new Map(
    line
      .slice(0, shown)
      .map((move, index) => [move, { number: index + 1, side: index % 2 ? second : first }]),
  );
}

export function Ghost({ number, side }: Step) {
  return (
    <span class={`ghost ${side}`}>
      <Stone side={side} />
      <b>{number}</b>
    </span>
  );
}

export function Rows({ board: { rows }, drawing }: { board: Board; drawing: Drawing }) {
  const columns = rows[0]?.length ?? 1;
  function middleOf(name: string) {
    const index = rows.flat().findIndex((cell) => cell.name === name);
    return `${(index % columns) + 0.5},${Math.floor(index / columns) + 0.5}`;
  }
  return (
    <caption class="rows" aria-hidden="true">
      <svg viewBox={`0 0 ${columns} ${rows.length}`} aria-hidden="true">
        {drawing.rows.map((row) => (
          <polyline key={row.join()} points={row.map(middleOf).join(' ')} />
        ))}
      </svg>
    </caption>
  );
}
