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

/** How much of a pane, from its top, is above the bottom of the window. */
const heightInSight = (pane: Element) =>
  Math.min(pane.clientHeight, innerHeight - pane.getBoundingClientRect().top);

const ROOM_FOR_TWO_LEVELS = 220;

/** Whether the page must scroll for a step to be seen. That moves the buttons, so it is put off. */
export function isCramped(): boolean {
  const [pane, sentence] = [
    document.querySelector('.diagram'),
    document.querySelector('.sentence'),
  ];
  if (!pane || !sentence) return true;
  return sentence.getBoundingClientRect().top < 0 || heightInSight(pane) < ROOM_FOR_TWO_LEVELS;
}

/** Brings a node into sight, without scrolling the page. */
export function follow(pane: HTMLElement, node: HTMLElement) {
  const { scrollTop } = pane;
  sheetOf(pane).cssText = `min-height: ${scrollTop + pane.clientHeight}px`;
  const { x, y } = placeOf(pane, node);
  const width = pane.clientWidth;
  const height = isCramped() ? pane.clientHeight : heightInSight(pane);
  const isAside = Math.abs(x - width / 2) > width / 2 - 1.75 * node.offsetWidth;
  const isOut = y < 0 || y + node.offsetHeight > height;
  const top = isOut ? scrollTop + y - (height - node.offsetHeight) / 2 : scrollTop;
  sheetOf(pane).minHeight = `${Math.max(top, 0) + pane.clientHeight}px`;
  pane.scrollTo(pane.scrollLeft + (isAside ? x - width / 2 : 0), top);
}
