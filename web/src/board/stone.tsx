import type { Side } from 'oxo-engine/internal';

/** The mark of a side, as a path in a square of 10 units. */
export const MARKS: Record<Side, string> = {
  x: 'm2.7 2.7 4.6 4.6m0-4.6-4.6 4.6',
  o: 'M5 2.35a2.65 2.65 0 1 0 0 5.3 2.65 2.65 0 1 0 0-5.3',
};

export function Stone({ side }: { side: Side }) {
  return (
    <svg class={`stone ${side}`} viewBox="0 0 10 10" aria-hidden="true">
      <path d={MARKS[side]} />
    </svg>
  );
}

/** A goban's stone, for use in text. */
export function Disc({ side }: { side: Side }) {
  return <span class={`disc ${side}`} />;
}
