// The four corners that the user drags, the grid between them, and a magnifier.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Area, at } from './area.ts';
import { amend, type Photo } from './photo_store.ts';
import type { Place, Point } from './protocol.ts';

const CORNERS = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The lines between the cells, in perspective, as an SVG path. */
export function gridOf({ columns, rows, corners }: Place): string {
  const [[ax, ay], [bx, by], [cx, cy], [dx, dy]] = corners as [Point, Point, Point, Point];
  // The homography that takes the unit square to the corners.
  const [skewX, skewY] = [ax - bx + cx - dx, ay - by + cy - dy];
  const area = (bx - cx) * (dy - cy) - (dx - cx) * (by - cy);
  const g = (skewX * (dy - cy) - (dx - cx) * skewY) / area;
  const h = ((bx - cx) * skewY - skewX * (by - cy)) / area;
  const place = (u: number, v: number) => {
    const along = (a: number, b: number, d: number) =>
      (a + (b * (1 + g) - a) * u + (d * (1 + h) - a) * v) / (1 + g * u + h * v);
    return [along(ax, bx, dx), along(ay, by, dy)];
  };
  const outline = `M${corners.join(' ')}z`;
  const isConvex = Math.min(1 + g, 1 + h, 1 + g + h) > 0;
  if (!isConvex) return outline;
  const between = (cells: number) => Array.from({ length: cells - 1 }, (_, i) => (i + 1) / cells);
  return [
    outline,
    ...between(columns).map((u) => `M${place(u, 0)} ${place(u, 1)}`),
    ...between(rows).map((v) => `M${place(0, v)} ${place(1, v)}`),
  ].join('');
}

/** What lies under the finger, with the grid, in the corner of the stage that is farthest from it. */
function Magnifier({ photo: { pixels, place }, centre: [x, y] }: { photo: Photo; centre: Point }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.round(Math.max(pixels.width, pixels.height) / 9);
  const [left, top] = [Math.round(x - side / 2), Math.round(y - side / 2)];
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, side, side);
    context?.putImageData(pixels, -left, -top, left, top, side, side);
  }, [pixels, left, top, side]);
  return (
    <div
      class="print magnifier"
      data-side={x < pixels.width / 2 ? 'right' : 'left'}
      data-end={y < pixels.height / 2 ? 'bottom' : 'top'}
    >
      <canvas ref={canvas} width={side} height={side} />
      <svg viewBox={`${left} ${top} ${side} ${side}`} aria-hidden="true">
        <path d={gridOf(place)} />
      </svg>
    </div>
  );
}

export function Corners({ photo, shown }: { photo: Photo; shown: Area }) {
  const { place } = photo;
  const [held, setHeld] = useState<number>();
  // A corner is seldom gripped at its very middle, and must not jump to the finger.
  const grip = useRef<Point>([0, 0]);
  const within = ([x, y]: Point): Point => [
    Math.max(0, Math.min(x, shown.width)),
    Math.max(0, Math.min(y, shown.height)),
  ];
  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const stage = (currentTarget as HTMLElement).parentElement?.getBoundingClientRect();
    if (!stage) return [0, 0];
    const scale = shown.width / stage.width;
    return [(clientX - stage.x) * scale, (clientY - stage.y) * scale];
  }
  const centre = held === undefined ? undefined : place.corners[held];
  return (
    <>
      {centre && <Magnifier photo={photo} centre={centre} />}
      {place.corners.map(within).map(([x, y], index) => {
        function moveTo(to: Point) {
          const corners = place.corners.map((old, i) => (i === index ? within(to) : old));
          setHeld(index);
          amend({ place: { ...place, corners } });
        }
        return (
          <button
            key={CORNERS[index]}
            type="button"
            class="corner"
            aria-label={`${CORNERS[index]} corner: drag it, or use the arrow keys`}
            style={at([x, y], shown)}
            onPointerDown={(event) => {
              const [fromX, fromY] = pointOf(event);
              grip.current = [x - fromX, y - fromY];
              event.currentTarget.setPointerCapture(event.pointerId);
              setHeld(index);
            }}
            onPointerMove={(event) => {
              if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
              const [toX, toY] = pointOf(event);
              moveTo([toX + grip.current[0], toY + grip.current[1]]);
            }}
            onPointerUp={() => setHeld(undefined)}
            onPointerCancel={() => setHeld(undefined)}
            onBlur={() => setHeld((now) => (now === index ? undefined : now))}
            onKeyDown={(event) => {
              const arrow = ARROWS[event.key];
              if (!arrow) return;
              event.preventDefault();
              moveTo([x + (arrow[0] * shown.width) / 100, y + (arrow[1] * shown.width) / 100]);
            }}
          />
        );
      })}
    </>
  );
}
