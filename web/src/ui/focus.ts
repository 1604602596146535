// Where the keyboard goes when the control that it was on is removed.

import { CONTROLS } from './control_at.ts';

export const boardTabStop = () => document.querySelector<HTMLElement>('.cell[tabindex="0"]');

const nameOf = (control: Element) => control.getAttribute('aria-label') ?? control.textContent;

/** The control's new copy, or else the board, or else the first control near where it was. */
function successorOf(control: Element, ancestors: Element[]) {
  const around = ancestors.find(({ isConnected }) => isConnected);
  const near = [...(around?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
  const copy = near.find((other) => nameOf(other) && nameOf(other) === nameOf(control));
  return (
    copy ?? boardTabStop() ?? near[0] ?? document.querySelector<HTMLElement>('nav [aria-current]')
  );
}

export function keepFocus() {
  let focused: Element[] = []; // The control, and then its ancestors.

  addEventListener('focusin', (event) => {
    focused = event.composedPath().filter((target) => target instanceof Element);
  });
  new MutationObserver(() => {
    const [control, ...ancestors] = focused;
    if (!control || control.isConnected || document.activeElement !== document.body) return;
    successorOf(control, ancestors)?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
