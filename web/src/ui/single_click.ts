// A press may change what lies under the pointer, so the second click of a double click would do
// something else again. It is dropped, as is the repeat of a held key, unless both are on one
// control that is made for that.

import { controlAt } from './control_at.ts';

const REPEATS = '[data-repeats], textarea, select, [type=text], [type=number], [type=range]';

const DOUBLE_TAP_PX = 16;
const DOUBLE_TAP_MS = 350;
// Nobody can see and choose a control that has just come under their finger sooner than this.
export const NEW_CONTROL_MS = 700;

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function dropRepeatedPresses() {
  let byTouch = false;
  let isDropped = false;
  let last: { event: MouseEvent; control: HTMLElement | null } | undefined;

  // Safari does not count taps.
  const followsTap = ({ timeStamp, clientX, clientY }: MouseEvent, withinMs: number) =>
    last !== undefined &&
    timeStamp - last.event.timeStamp < withinMs &&
    Math.hypot(clientX - last.event.clientX, clientY - last.event.clientY) < DOUBLE_TAP_PX;

  function onPointerDown({ pointerType }: PointerEvent) {
    byTouch = pointerType === 'touch';
    isDropped = false;
  }

  // A slider and a menu act already here. A tap sends this event too.
  function onMouseDown(event: MouseEvent) {
    const control = controlAt(event);
    const isSame = control === last?.control;
    const isSecond = byTouch
      ? followsTap(event, isSame || !last?.control ? DOUBLE_TAP_MS : NEW_CONTROL_MS)
      : event.detail > 1;
    isDropped = isSecond && control !== null && !(isSame && control.matches(REPEATS));
    if (isDropped) drop(event);
    else last = { event, control };
  }

  function onClick(event: MouseEvent) {
    const isByPointer = event.detail > 0; // Not from a key or a screen reader.
    if (isDropped && isByPointer) drop(event);
  }

  function onKeyDown(event: KeyboardEvent) {
    const actsOnce = controlAt(event)?.matches(REPEATS) === false;
    if (event.repeat && event.key === 'Enter' && actsOnce) drop(event);
  }

  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}
