// The picture, with what was read or the corners laid over it.

import type { Side, Verdict } from 'oxo-engine/internal';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Stone } from '../board/stone.tsx';
import { nameOf } from '../sides.ts';
import { Icon } from '../ui/icon.tsx';
import { amend, correct, type Photo } from './photo_store.ts';
import type { Point, Reading } from './protocol.ts';

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

function boundsOf(points: Point[]): Area {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** The board fills the stage, so that a finger can hit its cells. */
function areaShown({ pixels: { width, height }, reading, placing }: Photo): Area {
  if (placing || !reading) return { x: 0, y: 0, width, height };
  const board = boundsOf(reading.cells.flatMap(({ corners }) => corners));
  const margin = board.width / 25;
  return {
    x: board.x - margin,
    y: board.y - margin,
    width: board.width + 2 * margin,
    height: board.height + 2 * margin,
  };
}

const percent = (share: number) => `${100 * share}%`;

const at = ([x, y]: Point, shown: Area) => ({
  left: percent((x - shown.x) / shown.width),
  top: percent((y - shown.y) / shown.height),
});

export const sideName = ({ colours }: Reading, side: Side) =>
  colours?.[side] ? `${nameOf(side)} (${colours[side].name})` : nameOf(side);

interface Props {
  photo: Photo;
  verdicts?: Verdict[];
}

function Cells({ photo, verdicts, shown }: Props & { shown: Area }) {
  const { reading, doubtful } = photo;
  const marks = reading?.board.replaceAll('/', '');
  return reading?.cells.map(({ name, corners }, index) => {
    const { x, y, width, height } = boundsOf(corners);
    const mark = marks?.[index];
    const side = mark === 'x' || mark === 'o' ? mark : undefined;
    const verdict = verdicts?.find(({ move }) => move === name);
    const inDoubt = doubtful.includes(name);
    const label = [
      name,
      side ? sideName(reading, side) : 'empty',
      inDoubt && 'in doubt',
      verdict?.words,
    ];
    const outline = corners.map(
      ([cx, cy]) => `${percent((cx - x) / width)} ${percent((cy - y) / height)}`,
    );
    return (
      <button
        key={name}
        type="button"
        class="seen"
        data-repeats
        aria-label={label.filter(Boolean).join(', ')}
        data-doubtful={inDoubt || undefined}
        style={{
          ...at([x, y], shown),
          width: percent(width / shown.width),
          height: percent(height / shown.height),
          clipPath: `polygon(${outline})`,
        }}
        onClick={() => correct(photo, index)}
      >
        {side && (
          <span class="badge">
            <Stone side={side} />
          </span>
        )}
        {inDoubt && (
          <span class="badge doubt">
            <Icon name="unknown" />
          </span>
        )}
        {verdict && (
          <span class="badge" data-value={verdict.value}>
            <Icon name={verdict.value} />
            {verdict.in_moves}
          </span>
        )}
      </button>
    );
  });
}

const CORNERS = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function Corners({ photo: { place }, shown }: Props & { shown: Area }) {
  const within = (value: number, most: number) => Math.max(0, Math.min(value, most));
  return place.corners.map(([x, y], index) => {
    function moveTo(toX: number, toY: number) {
      const moved: Point = [within(toX, shown.width), within(toY, shown.height)];
      amend({
        place: { ...place, corners: place.corners.map((old, i) => (i === index ? moved : old)) },
      });
    }
    return (
      <button
        key={CORNERS[index]}
        type="button"
        class="corner"
        aria-label={`${CORNERS[index]} corner: drag it, or use the arrow keys`}
        style={at([within(x, shown.width), within(y, shown.height)], shown)}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
          const stage = currentTarget.parentElement?.getBoundingClientRect();
          if (!stage || !currentTarget.hasPointerCapture(pointerId)) return;
          const scale = shown.width / stage.width;
          moveTo((clientX - stage.x) * scale, (clientY - stage.y) * scale);
        }}
        onKeyDown={(event) => {
          const arrow = ARROWS[event.key];
          if (!arrow) return;
          event.preventDefault();
          moveTo(x + (arrow[0] * shown.width) / 100, y + (arrow[1] * shown.width) / 100);
        }}
      />
    );
  });
}

export function Stage(props: Props) {
  const { pixels, reading, place, placing } = props.photo;
  const shown = areaShown(props.photo);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(pixels, 0, 0), [pixels]);
  const outlines = placing || !reading ? [place] : reading.cells;
  return (
    <div class="stage" style={{ '--shape': shown.width / shown.height }}>
      <div class="print">
        <canvas
          ref={canvas}
          width={pixels.width}
          height={pixels.height}
          style={{ ...at([0, 0], shown), width: percent(pixels.width / shown.width) }}
        />
        <svg viewBox={`${shown.x} ${shown.y} ${shown.width} ${shown.height}`} aria-hidden="true">
          <path d={outlines.map(({ corners }) => `M${corners.join(' ')}z`).join('')} />
        </svg>
      </div>
      {placing ? <Corners {...props} shown={shown} /> : <Cells {...props} shown={shown} />}
    </div>
  );
}
