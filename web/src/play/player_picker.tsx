import { LEVELS, type Players, RUNGS, type Side, type Strength } from 'oxo-engine/internal';
import { useRef } from 'preact/hooks';
import { nameOf } from '../board/stone.tsx';
import { go } from '../store.ts';
import { Card, Choice, capitalized } from '../ui/controls.tsx';

const SIDES = ['x', 'o'] as const;
const STRENGTHS = [...LEVELS, ...RUNGS];
const LEVEL_OPTIONS = STRENGTHS.map((level) => [level, capitalized(level)] as const);

/** The sides that people play. */
const SEATS = [
  ['x', 'X'],
  ['o', 'O'],
  ['xo', 'Both'],
  ['', 'Neither'],
] as const;

export function PlayerPicker({ players }: { players: Players }) {
  const engines = SIDES.filter((side) => players[side] !== 'human');
  const seats = SIDES.filter((side) => players[side] === 'human').join('');
  // The level outlasts a game between two people.
  const level = useRef<Strength>('perfect');
  level.current = STRENGTHS.find((name) => name === players[engines[0] ?? 'o']) ?? level.current;

  function seat(next: string) {
    const engineFor = (side: Side) => (players[side] === 'human' ? level.current : players[side]);
    const player = (side: Side) => (next.includes(side) ? 'human' : engineFor(side));
    go({ players: { x: player('x'), o: player('o') }, waiting: true }, 'replace');
  }

  return (
    <Card title="Players">
      <Choice<string> label="You play" shown options={SEATS} value={seats} onChange={seat} />
      {engines.map((side) => (
        <div key={side} class="ladder">
          <Choice<string>
            label={engines.length === 1 ? 'Level' : `Level of ${nameOf(side)}`}
            shown
            options={LEVEL_OPTIONS}
            value={players[side]}
            onChange={(player) => go({ players: { ...players, [side]: player } }, 'replace')}
          />
        </div>
      ))}
      {engines.length > 0 && (
        <p class="quiet">From 1 to 8 in even steps: Easy is 2, Medium 4 and Hard 5.</p>
      )}
    </Card>
  );
}
