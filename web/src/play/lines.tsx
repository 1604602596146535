import type { GameRecord, Verdict } from 'oxo-engine/internal';
import { useRef } from 'preact/hooks';
import { askNow } from '../ask.ts';
import { percent } from '../sentence.ts';

const MOST_LINES = 5;

/** A sequence of moves that can be drawn on the board. */
export interface Line {
  label: string;
  moves: string[];
  /** The game is over after its last move. */
  isWhole?: boolean;
}

function endsGame(record: GameRecord, line: string[]): boolean {
  const moves = [...record.moves.slice(0, record.moves.length - record.undone), ...line];
  return askNow({ ask: 'game', record: { ...record, moves, undone: 0 } }).finished;
}

/** The proved line if there is one, and the unproved moves' estimates. */
export function linesOf(record: GameRecord, verdicts: Verdict[], proved: string[] = []): Line[] {
  return [
    ...(proved.length > 1
      ? [{ label: 'Proved', moves: proved, isWhole: endsGame(record, proved) }]
      : []),
    ...verdicts
      .flatMap(({ estimate, line }) => (estimate && line ? [{ estimate, line }] : []))
      .sort((a, b) => b.estimate - a.estimate)
      .map(({ estimate, line }) => ({ label: `≈ ${percent(estimate)}`, moves: line })),
  ].slice(0, MOST_LINES);
}

export const lineText = ({ moves, isWhole }: Line) => moves.join(' ') + (isWhole ? '' : ' …');

/** As estimates deepen, a line keeps its place, and a new one takes a place that has come free. */
function inPlaces(lines: Line[], before: Line[]): Line[] {
  const like = (line: Line) => (other: Line) => other.moves[0] === line.moves[0];
  const fresh = lines.filter((line) => !before.some(like(line)));
  const kept = before.flatMap((line) => lines.find(like(line)) ?? fresh.shift() ?? []);
  return [...kept, ...fresh];
}

export function Lines(props: { lines: Line[]; drawn?: Line; onDraw: (move?: string) => void }) {
  const { lines, drawn, onDraw } = props;
  const placed = useRef<Line[]>([]);
  placed.current = inPlaces(lines, placed.current);
  return (
    <ol class="lines" aria-label="Lines to draw" style={{ '--places': MOST_LINES }}>
      {placed.current.map((line) => (
        <li key={line.moves[0]}>
          <button
            type="button"
            aria-pressed={line === drawn}
            onClick={() => onDraw(line === drawn ? undefined : line.moves[0])}
          >
            <b>{line.label}</b> {lineText(line)}
          </button>
        </li>
      ))}
    </ol>
  );
}
