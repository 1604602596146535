import type { Verdict } from 'oxo-engine/internal';
import { percent } from '../sentence.ts';

const MOST_WRITTEN = 12;

/** A sequence of moves that can be drawn on the board. */
export interface Line {
  label: string;
  moves: string[];
}

/** The proved line if there is one, and the unproved moves' estimates. */
export function linesOf(verdicts: Verdict[], proved: string[] = []): Line[] {
  return [
    ...(proved.length > 1 ? [{ label: 'Proved', moves: proved }] : []),
    ...verdicts
      .flatMap(({ estimate, line }) => (estimate && line ? [{ estimate, line }] : []))
      .sort((a, b) => b.estimate - a.estimate)
      .map(({ estimate, line }) => ({ label: `≈ ${percent(estimate)}`, moves: line })),
  ];
}

export function Lines(props: { lines: Line[]; drawn?: Line; onDraw: (move?: string) => void }) {
  const { lines, drawn, onDraw } = props;
  if (lines.length === 0) return null;
  return (
    <ol class="lines" aria-label="Lines to draw">
      {lines.map((line) => (
        <li key={line.moves[0]}>
          <button
            type="button"
            aria-pressed={line === drawn}
            onClick={() => onDraw(line === drawn ? undefined : line.moves[0])}
          >
            <b>{line.label}</b> {line.moves.slice(0, MOST_WRITTEN).join(' ')}
            {line.moves.length > MOST_WRITTEN && ' …'}
          </button>
        </li>
      ))}
    </ol>
  );
}
