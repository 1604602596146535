// biome-ignore-all lint/a11y: a table with the role of a grid is ARIA's own pattern for a board.

import type { Board as BoardData, Cell, Side, Verdict } from 'oxo-engine/internal';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { percent } from '../sentence.ts';
import { moveFocus } from '../ui/arrow_keys.ts';
import './board.css';
import { type Drawing, Ghost, type Role, Rows, rolesOf, type Step, stepsOf } from './drawing.tsx';
import './goban.css';
import { isGoban, nameOf } from '../sides.ts';
import { boardTabStop } from '../ui/focus.ts';
import { reveal } from '../ui/scroll.ts';
import { Stone } from './stone.tsx';

interface Props {
  board: BoardData;
  label: string;
  /** Whose stone a press would place. */
  turn: Side;
  last?: string;
  verdicts?: Verdict[];
  drawVerdict?: (verdict: Verdict) => ComponentChildren;
  /** Its line begins with a move by `turn`. */
  drawing?: Drawing;
  /** The moves so far, whose numbers a large board shows. */
  played?: string[];
  coordinates?: boolean;
  /** The move that a press on a cell makes, if any. */
  moveAt: (cell: Cell) => string | undefined;
  onMove: (move: string) => void;
}

interface Marks {
  isLast: boolean;
  wasPlayed: boolean;
  verdict?: Verdict;
  step?: Step;
  role?: Role;
}

function describe(
  board: BoardData,
  cell: Cell,
  { isLast, verdict, step, role, wasPlayed }: Marks,
): string {
  const parts = [
    cell.name,
    cell.stone ? nameOf(cell.stone, board) : 'empty',
    cell.forbidden && `forbidden: ${cell.forbidden.reason}`,
    isLast && 'last move',
    cell.winning && 'in the winning line',
    verdict?.estimate ? `estimated at ${percent(verdict.estimate)}` : verdict?.words,
    step && `${nameOf(step.side, board)} at step ${step.number}`,
    role?.partner && `paired with ${role.partner}`,
    role?.side && `falls to ${nameOf(role.side, board)}`,
    wasPlayed && 'the move that was played',
  ];
  return parts.filter(Boolean).join(', ');
}

/** For a button that leads to the board: after `action` it is in sight, and has the keyboard. */
export function toBoard(action: () => void) {
  action();
  reveal(document.querySelector('[data-board]'));
  boardTabStop()?.focus({ preventScroll: true });
}

export function Board(props: Props) {
  const { board, label, turn, last, verdicts, drawVerdict, coordinates, moveAt, onMove } = props;
  const { played } = props;
  const cells = board.rows.flat();
  const stones = cells.map(({ stone }) => stone).join();
  // A forbidden cell that was pressed is explained until the board changes.
  const [pressed, setPressed] = useState<{ name: string; stones: string }>();
  const refused = pressed?.stones === stones && cells.find(({ name }) => name === pressed.name);
  const foul = refused ? refused.forbidden : undefined;
  const drawing = props.drawing ?? (foul && { line: [], shown: 0, cells: [], rows: foul.rows });
  const columns = cells.length / board.rows.length;
  const [focused, setFocused] = useState<string>();
  const [aimed, setAimed] = useState<string>();
  const aimedAt = cells.find(({ name }) => name === aimed);
  const preview = aimedAt && moveAt(aimedAt);
  const tabStop = cells.find(({ name }) => name === focused) ?? cells[0];
  const verdictOf = new Map(verdicts?.map((verdict) => [verdict.move, verdict]));
  const steps = drawing && stepsOf(drawing, turn);
  const roles = drawing && rolesOf(drawing, board);
  const goban = isGoban(board);
  // The game may have begun from a position, whose stones have no numbers.
  const firstNumber = cells.filter(({ stone }) => stone).length - (played?.length ?? 0) + 1;
  const numbers = new Map(played?.map((move, index) => [move, firstNumber + index]));

  function marksOf({ name, stone }: Cell): Marks {
    const marks = { isLast: name === last, wasPlayed: false };
    if (stone) return marks;
    const step = steps?.get(name);
    const wasPlayed = name === drawing?.move && name !== drawing.line[0];
    if (step) return { ...marks, wasPlayed, step };
    const verdict = verdictOf.get(name);
    return { ...marks, wasPlayed, verdict, role: verdict ? undefined : roles?.get(name) };
  }

  function drawCell(cell: Cell, row: number, column: number) {
    const move = moveAt(cell);
    const marks = marksOf(cell);
    const { step, verdict, role } = marks;
    const isPreview = cell.name === preview && !cell.stone && !step;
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
          data-key={drawing?.cells.includes(cell.name) || undefined}
          tabIndex={cell === tabStop ? 0 : -1}
          aria-label={describe(board, cell, marks)}
          aria-disabled={!move}
          data-preview={isPreview || undefined}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setAimed(cell.name)}
          onPointerLeave={() => setAimed(undefined)}
          onFocus={() => setFocused(cell.name)}
          onClick={() => {
            setPressed({ name: cell.name, stones });
            if (move && !cell.forbidden) onMove(move);
          }}
        >
          {cell.stone && <Stone key="stone" side={cell.stone} />}
          {goban && cell.stone && <span class="move-number">{numbers.get(cell.name)}</span>}
          {cell.forbidden && !step && <span class="forbidden" />}
          {step && <Ghost {...step} />}
          {role && (
            <span class={`role ${role.side ?? drawing?.owner}`}>
              {role.side && <Stone side={role.side} />}
            </span>
          )}
          {marks.wasPlayed && <b class="played">?</b>}
          {verdict && drawVerdict?.(verdict)}
          {isPreview && !verdict && <Stone key="preview" side={turn} />}
        </button>
      </td>
    );
  }

  return (
    <>
      <table
        role="grid"
        class={`board ${board.gravity ? 'gravity' : ''} ${goban ? 'goban' : ''}`}
        aria-label={label}
        style={{ '--columns': columns }}
        onKeyDown={(event) => moveFocus(event, columns)}
      >
        {drawing && <Rows board={board} drawing={drawing} />}
        <tbody>
          {board.rows.map((row, index) => (
            <tr key={index} role="row">
              {row.map((cell, column) => drawCell(cell, index, column))}
            </tr>
          ))}
        </tbody>
      </table>
      {refused && foul && (
        <p
          role="alert"
          class="foul"
          data-low={Number(refused.name.slice(1)) * 2 > board.rows.length || undefined}
        >
          {refused.name} is forbidden: it would give Black {foul.reason}.
        </p>
      )}
    </>
  );
}
