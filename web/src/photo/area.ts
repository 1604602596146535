import type { Point } from './protocol.ts';

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boundsOf(points: Point[]): Area {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export const percent = (share: number) => `${100 * share}%`;

/** Where a point of the picture lies on the stage. */
export const at = ([x, y]: Point, shown: Area) => ({
  left: percent((x - shown.x) / shown.width),
  top: percent((y - shown.y) / shown.height),
});
