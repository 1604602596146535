import { type Board, NAMED_RUNGS, RUNGS, type Side, type Strength } from 'oxo-engine/internal';
import type { Link } from '../link.ts';
import { nameOf } from '../sides.ts';
import { go } from '../store.ts';
import { Card, Choice, capitalized } from '../ui/controls.tsx';

const SIDES = ['x', 'o'] as const;
const SCALE = ([...RUNGS, 'perfect'] as const).map((level) => [level, capitalized(level)] as const);
const NAMES = Object.entries(NAMED_RUNGS);

function LevelScale(props: {
  label: string;
  level: Strength;
  onChange: (level: Strength) => void;
}) {
  const { label, level, onChange } = props;
  const rung = NAMES.find(([name]) => name === level)?.[1] ?? level;
  return (
    <div class="scale">
      <span aria-hidden="true">{label}</span>
      <Choice<Strength> label={label} options={SCALE} value={rung} onChange={onChange} />
    </div>
  );
}

export function PlayerPicker({ link: { players, level }, board }: { link: Link; board: Board }) {
  const seats = SIDES.filter((side) => players[side] === 'human').join('');
  const seatOptions = [
    ...SIDES.map((side) => [side, nameOf(side, board)] as const),
    ['xo', 'Both'] as const,
    ['', 'Neither'] as const,
  ];
  const levelOf = (side: Side) => (players[side] === 'human' ? level : players[side]);

  function seat(next: string) {
    const player = (side: Side) => (next.includes(side) ? 'human' : levelOf(side));
    go({ players: { x: player('x'), o: player('o') }, waiting: true }, 'replace');
  }

  function setLevel(sides: readonly Side[], next: Strength) {
    const player = (side: Side) =>
      sides.includes(side) && players[side] !== 'human' ? next : players[side];
    go({ players: { x: player('x'), o: player('o') }, level: next }, 'replace');
  }

  const scaleOf = (side: Side) => (
    <LevelScale
      label={`Level of ${nameOf(side, board)}`}
      level={levelOf(side)}
      onChange={(next) => setLevel([side], next)}
    />
  );

  return (
    <Card title="Players">
      <Choice<string> label="You play" shown options={seatOptions} value={seats} onChange={seat} />
      {seats ? (
        <LevelScale label="Level" level={level} onChange={(next) => setLevel(SIDES, next)} />
      ) : (
        scaleOf('x')
      )}
      <div class="one-of">
        <div aria-hidden={seats ? true : undefined}>{scaleOf('o')}</div>
        <p class="quiet" aria-hidden={seats ? undefined : true}>
          {NAMES.map(([name, rung]) => `${capitalized(name)} is ${rung}`).join(', ')}.
        </p>
      </div>
    </Card>
  );
}
