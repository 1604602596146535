// A reason, drawn over a board: the moves to come, the cells that matter and the rows that win.

import type { Board, Reason, Side } from 'oxo-engine/internal';
import './drawing.css';
import { Stone } from './stone.tsx';

export interface Drawing
  extends Pick<Reason, 'line' | 'shown' | 'cells' | 'rows' | 'pairs' | 'owner'> {
  /** The move that was played, if the line begins with a better one. */
  move?: string;
}

/** What a strategy does with a cell: it answers it with a `partner`, or the cell falls to a `side`. */
export interface Role {
  partner?: string;
  side?: Side;
}

const areStacked = (board: Board, [first, second]: string[]) =>
  board.gravity && first?.[0] === second?.[0];

export function rolesOf({ pairs = [], owner }: Drawing, board: Board): Map<string, Role> {
  return new Map(
    pairs.flatMap(([first, second]): [string, Role][] =>
      areStacked(board, [first, second])
        ? [
            [first, { side: owner === 'x' ? 'o' : 'x' }],
            [second, { side: owner }],
          ]
        : [
            [first, { partner: second }],
            [second, { partner: first }],
          ],
    ),
  );
}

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

export function Rows({ board, drawing }: { board: Board; drawing: Drawing }) {
  const { rows } = board;
  const columns = rows[0]?.length ?? 1;
  function middleOf(name: string) {
    const index = rows.flat().findIndex((cell) => cell.name === name);
    return `${(index % columns) + 0.5},${Math.floor(index / columns) + 0.5}`;
  }
  // An arc, so that it passes by the cells between its ends.
  function arc(pair: string[]) {
    const [from, to] = pair.map(middleOf);
    return `M${from}A${columns * 0.7},${columns * 0.7} 0 0 1 ${to}`;
  }
  const isOpen = (name: string) => !rows.flat().find((cell) => cell.name === name)?.stone;
  const pairs = drawing.pairs?.filter((pair) => !areStacked(board, pair) && pair.every(isOpen));
  return (
    <caption class="rows" aria-hidden="true">
      <svg viewBox={`0 0 ${columns} ${rows.length}`} aria-hidden="true">
        {drawing.rows.map((row) => (
          <polyline key={row.join()} points={row.map(middleOf).join(' ')} />
        ))}
        {pairs?.map((pair) => (
          <path key={pair.join()} class={drawing.owner} d={arc(pair)} />
        ))}
      </svg>
    </caption>
  );
}
