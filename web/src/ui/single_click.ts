// A press often changes what lies under the pointer, so the second click of a double click would
// do something else again. It is dropped, as is the repeat of a held key, except on a control that
// is marked `data-repeats`.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 16;

const actsOnce = ({ target }: Event) =>
  target instanceof Element && target.closest('button, a') && !target.closest('[data-repeats]');

function drop(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

export function dropRepeatedPresses() {
  let byTouch = false;
  let last: MouseEvent | undefined;

  // Safari does not count taps.
  const followsTap = ({ timeStamp, clientX, clientY }: MouseEvent) =>
    last !== undefined &&
    timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP_PX;

  function onPointerDown({ pointerType }: PointerEvent) {
    byTouch = pointerType === 'touch';
  }

  function onClick(event: MouseEvent) {
    if (event.detail === 0) return; // From a key or a screen reader.
    if ((byTouch ? followsTap(event) : event.detail > 1) && actsOnce(event)) drop(event);
    last = event;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.repeat && event.key === 'Enter' && actsOnce(event)) drop(event);
  }

  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}
