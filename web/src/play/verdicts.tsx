import type { Evaluation, Progress, Verdict } from 'oxo-engine/internal';
import { count, percent } from '../sentence.ts';
import { capitalized } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import type { Asked } from '../use_answer.ts';

export const ANALYSIS_SECONDS = 15;

const FEW_MOVES = 36;

type Analysis = Asked<Evaluation & { moves: Verdict[] }>;

/** A large cell has room for the words, and a small one for the number of moves. */
export function drawVerdict({ value, words, in_moves, estimate }: Verdict) {
  if (estimate)
    return (
      <span class="estimate">
        {percent(estimate).slice(0, -1)}
        <small>%</small>
      </span>
    );
  return (
    <span class="verdict">
      <Icon name={value} />
      <span class="words">{words}</span>
      <span class="number">{in_moves}</span>
    </span>
  );
}

/** On a large board, question marks would only hide the board. */
export function worthDrawing(verdicts: Verdict[] = []): Verdict[] {
  if (verdicts.length <= FEW_MOVES) return verdicts;
  return verdicts.filter(({ value, estimate }) => value !== 'unknown' || estimate);
}

export function Searching(props: { doing: string; progress?: Progress; limit: number }) {
  const { doing, progress, limit } = props;
  if (!progress) return null;
  return (
    <div class="searching">
      <progress aria-label={doing} max={limit} value={progress.seconds} />
      <span>
        {doing}: {count(progress.nodes, 'position')}
      </span>
    </div>
  );
}

function summary({ answer, error }: Analysis): string | undefined {
  if (!answer) return error;
  const unproved = answer.moves.filter(({ value }) => value === 'unknown');
  if (answer.value === 'unknown') {
    return `Unproved after ${ANALYSIS_SECONDS} seconds. The engine’s guess is ${unproved[0]?.move}.`;
  }
  const rest = unproved.length > 0 ? ` Still unproved: ${count(unproved.length, 'move')}.` : '';
  return `With perfect play: ${answer.words}.${rest}`;
}

const LEGEND = { win: 'wins', draw: 'draws', loss: 'loses', unknown: 'unproved' } as const;

export function AnalysisSummary({ analysis }: { analysis: Analysis }) {
  return (
    <div class="summary">
      <p aria-live="polite">{summary(analysis)}</p>
      <Searching doing="Searching" progress={analysis.progress} limit={ANALYSIS_SECONDS} />
    </div>
  );
}

export function VerdictLegend({ analysis }: { analysis: Analysis }) {
  return (
    <div class="verdict-legend">
      <ul class="legend" aria-label="Verdicts are for the side to move">
        {(Object.keys(LEGEND) as (keyof typeof LEGEND)[]).map((value) => (
          <li key={value} data-value={value}>
            <Icon name={value} />
            {capitalized(LEGEND[value])}
          </li>
        ))}
      </ul>
      {(analysis.answer ?? analysis.progress)?.moves.some(({ estimate }) => estimate) && (
        <p class="quiet">
          Percentages are estimates, not proofs: the share of the points that a move can expect.
        </p>
      )}
    </div>
  );
}
