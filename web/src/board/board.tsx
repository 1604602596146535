// biome-ignore-all lint/a11y: a table with the role of a grid is ARIA's own pattern for a board.

import type { Board as BoardData, Cell, Side, Verdict } from 'oxo-engine/internal';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { moveFocus } from '../ui/arrow_keys.ts';
import './board.css';
import { nameOf, Stone } from './stone.tsx';

interface Props {
  board: BoardData;
  label: string;
  /** Whose stone a press would place. */
  turn: Side;
  last?: string;
  verdicts?: Verdict[];
  drawVerdict: (verdict: Verdict) => ComponentChildren;
  coordinates?: boolean;
  /** The move that a press on a cell makes, if any. */
  moveAt: (cell: Cell) => string | undefined;
  onMove: (move: string) => void;
}

function describe(cell: Cell, isLast: boolean, verdict?: Verdict): string {
  const parts = [
    cell.name,
    cell.stone ? nameOf(cell.stone) : 'empty',
    isLast && 'last move',
    cell.winning && 'in the winning line',
    verdict?.words,
  ];
  return parts.filter(Boolean).join(', ');
}

/** For a button that goes away once pressed: the board is where the keyboard is wanted next. */
export function toBoard(action: () => void) {
  action();
  document.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus({ preventScroll: true });
}

export function Board(props: Props) {
  const { board, label, turn, last, verdicts, drawVerdict, coordinates, moveAt, onMove } = props;
  const cells = board.rows.flat();
  const columns = cells.length / board.rows.length;
  const [focused, setFocused] = useState<string>();
  const [aimed, setAimed] = useState<string>();
  const aimedAt = cells.find(({ name }) => name === aimed);
  const preview = aimedAt && moveAt(aimedAt);
  const tabStop = cells.find(({ name }) => name === focused) ?? cells[0];
  const verdictOf = new Map(verdicts?.map((verdict) => [verdict.move, verdict]));

  function drawCell(cell: Cell, row: number, column: number) {
    const move = moveAt(cell);
    const verdict = cell.stone ? undefined : verdictOf.get(cell.name);
    return (
      <td
        key={cell.name}
        role="gridcell"
        data-row={coordinates && column === 0 ? cell.name.slice(1) : undefined}
        data-column={coordinates && row === board.rows.length - 1 ? cell.name[0] : undefined}
      >
        <button
          type="button"
          class="cell"
          data-stone={cell.stone}
          data-value={verdict?.value}
          data-last={cell.name === last || undefined}
          data-winning={cell.winning}
          tabIndex={cell === tabStop ? 0 : -1}
          aria-label={describe(cell, cell.name === last, verdict)}
          aria-disabled={!move}
          data-preview={(cell.name === preview && !cell.stone) || undefined}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setAimed(cell.name)}
          onPointerLeave={() => setAimed(undefined)}
          onFocus={() => setFocused(cell.name)}
          onClick={() => move && onMove(move)}
        >
          {cell.stone && <Stone key="stone" side={cell.stone} />}
          {verdict && drawVerdict(verdict)}
          {cell.name === preview && !cell.stone && !verdict && <Stone key="preview" side={turn} />}
        </button>
      </td>
    );
  }

  return (
    <table
      role="grid"
      class={`board ${board.gravity ? 'gravity' : ''}`}
      aria-label={label}
      style={{ '--columns': columns }}
      onKeyDown={(event) => moveFocus(event, columns)}
    >
      <tbody>
        {board.rows.map((row, index) => (
          <tr key={index} role="row">
            {row.map((cell, column) => drawCell(cell, index, column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
