// The picture, with what was read or the corners laid over it.

import type { Verdict } from 'oxo-engine/internal';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Stone } from '../board/stone.tsx';
import { Icon } from '../ui/icon.tsx';
import { type Area, at, boundsOf, percent } from './area.ts';
import { Corners, gridOf } from './corners.tsx';
import { marksOf } from './corrections.ts';
import { correct, type Photo } from './photo_store.ts';
import { sideName } from './sides.tsx';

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

interface Props {
  photo: Photo;
  verdicts?: Verdict[];
  best?: string;
  /** A live camera's latest frame, which is shown in place of the photo. */
  frame?: ImageData;
}

function Cells({ photo, verdicts, best, frame, shown }: Props & { shown: Area }) {
  const { reading, doubtful } = photo;
  const marks = reading && marksOf(reading);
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
      name === best && 'best',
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
        data-best={name === best || undefined}
        aria-disabled={frame && true}
        style={{
          ...at([x, y], shown),
          width: percent(width / shown.width),
          height: percent(height / shown.height),
          clipPath: `polygon(${outline})`,
        }}
        onClick={() => frame || correct(photo, index)}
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

export function Stage(props: Props) {
  const { reading, place, placing } = props.photo;
  const pixels = props.frame ?? props.photo.pixels;
  const shown = areaShown(props.photo);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(pixels, 0, 0), [pixels]);
  const isCrowded = reading && reading.cells.length > 80;
  const outlines = isCrowded ? [place] : reading?.cells;
  const lines =
    placing || !outlines
      ? gridOf(place)
      : outlines.map(({ corners }) => `M${corners.join(' ')}z`).join('');
  return (
    <div
      class="stage"
      data-crowded={isCrowded || undefined}
      style={{ '--shape': shown.width / shown.height }}
    >
      <div class="print">
        <canvas
          ref={canvas}
          width={pixels.width}
          height={pixels.height}
          style={{ ...at([0, 0], shown), width: percent(pixels.width / shown.width) }}
        />
        <svg viewBox={`${shown.x} ${shown.y} ${shown.width} ${shown.height}`} aria-hidden="true">
          <path d={lines} />
        </svg>
      </div>
      {placing ? <Corners photo={props.photo} shown={shown} /> : <Cells {...props} shown={shown} />}
    </div>
  );
}
