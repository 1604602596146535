// The user says where the board is, and how large.

import { Button, Choice, Switch } from '../ui/controls.tsx';
import { amend, type Photo, readAtCorners, turnPicture } from './photo_store.ts';
import type { Place } from './protocol.ts';
import { Stage } from './stage.tsx';

const SIZES = [
  ['3,3', '3×3'],
  ['4,4', '4×4'],
  ['7,6', 'Connect Four'],
  ['15,15', 'Gomoku'],
] as const;
const SIDES = Array.from({ length: 18 }, (_, at) => at + 3);

export function Placing({ photo }: { photo: Photo }) {
  const { place, reading } = photo;
  const reshape = (change: Partial<Place>) => amend({ place: { ...place, ...change } });
  function resize(size: string) {
    const [columns = 3, rows = 3] = size.split(',').map(Number);
    reshape({ columns, rows, gravity: columns > rows });
  }
  const counter = (name: 'columns' | 'rows', label: string) => (
    <label class="counter">
      {label}
      <select
        value={place[name]}
        onChange={({ currentTarget }) => reshape({ [name]: Number(currentTarget.value) })}
      >
        {SIDES.map((side) => (
          <option key={side} value={side}>
            {side}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="columns">
      <Stage photo={photo} />
      <div class="stack">
        <p role="status">
          {!reading && <strong>No board was found. </strong>}
          Drag the four corners to those of the cells, and choose the size.
        </p>
        <Choice<string>
          label="Size"
          options={SIZES}
          value={`${place.columns},${place.rows}`}
          onChange={resize}
        />
        <div class="row">
          {counter('columns', 'Columns')}
          {counter('rows', 'Rows')}
          <Switch on={place.gravity} onChange={(gravity) => reshape({ gravity })}>
            Discs drop
          </Switch>
        </div>
        <div class="row">
          <Button kind="primary" onClick={() => readAtCorners(photo)}>
            Read the cells
          </Button>
          <Button onClick={() => turnPicture(photo)}>Turn the picture</Button>
          {reading && (
            <Button onClick={() => amend({ placing: false, place: reading })}>Cancel</Button>
          )}
        </div>
      </div>
    </div>
  );
}
