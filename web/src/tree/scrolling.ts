// Which part of the diagram is in its pane. The sheet is given whatever margin it takes to put a
// node at a given place, since scrolling alone stops at the tree's edges.

/** The middle of the top edge of a node, from the pane's corner. */
export interface Place {
  x: number;
  y: number;
}

export function placeOf(pane: HTMLElement, node: Element): Place {
  const [inner, outer] = [node.getBoundingClientRect(), pane.getBoundingClientRect()];
  return { x: inner.x + inner.width / 2 - outer.x, y: inner.y - outer.y };
}

const sheetOf = (pane: HTMLElement) => (pane.firstElementChild as HTMLElement).style;

export function release(pane: HTMLElement) {
  sheetOf(pane).cssText = '';
}

export function holdAt(pane: HTMLElement, node: Element, place: Place) {
  const sheet = sheetOf(pane);
  sheet.cssText = '--before: 0px';
  const { x, y } = placeOf(pane, node);
  const left = pane.scrollLeft + x - place.x;
  const top = pane.scrollTop + y - place.y;
  sheet.setProperty('--before', `${Math.max(-left, 0)}px`);
  sheet.paddingTop = `${Math.max(-top, 0)}px`;
  sheet.minWidth = `${Math.max(left, 0) + pane.clientWidth}px`;
  sheet.minHeight = `${Math.max(top, 0) + pane.clientHeight}px`;
  pane.scrollTo(left, top);
}

/** From where to where something reaches, along one axis of the pane. */
type Span = [start: number, end: number];

/** How far to scroll for `main` to be within `room`, and `other` too if both fit. */
function shiftFor([start, end]: Span, main: Span, other: Span): number {
  const both: Span = [Math.min(main[0], other[0]), Math.max(main[1], other[1])];
  const [from, to] = both[1] - both[0] <= end - start ? both : main;
  return from >= start && to <= end ? 0 : (from + to - start - end) / 2;
}

/** The part of a pane that is in the window, or all of it if `node` would not fit in that. */
function heightInSight(pane: HTMLElement, node: HTMLElement): Span {
  const { top } = pane.getBoundingClientRect();
  const [start, end] = [Math.max(-top, 0), Math.min(pane.clientHeight, innerHeight - top)];
  return end - start < node.offsetHeight ? [0, pane.clientHeight] : [start, end];
}

/** Brings a node into sight, and `other` if there is room, without scrolling the page. */
export function follow(pane: HTMLElement, node: HTMLElement, other = node) {
  const { scrollTop } = pane;
  const sheet = sheetOf(pane);
  sheet.cssText = `min-height: ${scrollTop + pane.clientHeight}px`;
  const [main, second] = [placeOf(pane, node), placeOf(pane, other)];
  const { offsetWidth: width, offsetHeight: height } = node;
  const across = ({ x }: Place): Span => [x - width / 2, x + width / 2];
  const down = ({ y }: Place): Span => [y, y + height];
  // The names of the levels cover the left edge, and α and β stand to the right of a board.
  const room: Span = [1.25 * width, pane.clientWidth - 1.25 * width];
  const top = scrollTop + shiftFor(heightInSight(pane, node), down(main), down(second));
  sheet.minHeight = `${Math.max(top, 0) + pane.clientHeight}px`;
  sheet.paddingTop = `${top < 0 && pane.getBoundingClientRect().top < 0 ? -top : 0}px`;
  pane.scrollTo(pane.scrollLeft + shiftFor(room, across(main), across(second)), top);
}
