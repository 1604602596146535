import type { Side } from 'oxo-engine/internal';
import { Stone } from '../board/stone.tsx';
import { nameOf } from '../sides.ts';
import type { Reading } from './protocol.ts';

export const sideName = ({ colours }: Reading, side: Side) =>
  colours?.[side] ? `${nameOf(side)} (${colours[side].name})` : nameOf(side);

/** Which colour in the picture each badge stands for. */
export function ColourKey({ reading: { colours } }: { reading: Reading }) {
  if (!colours) return null;
  return (
    <ul class="legend colour-key" aria-label="Sides">
      {(['x', 'o'] as const).map((side) => (
        <li key={side}>
          <span class="swatch" style={{ background: colours[side]?.rgb }}>
            <span class="badge">
              <Stone side={side} />
            </span>
          </span>
          {nameOf(side)} is {colours[side]?.name ?? 'the other colour'}
        </li>
      ))}
    </ul>
  );
}
