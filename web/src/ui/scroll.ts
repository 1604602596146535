// The page's own scrolling. The control that was pressed last keeps its place on the screen,
// whatever grows or shrinks above it, until the user scrolls or something is revealed.

import { controlAt } from './control_at.ts';

const { style } = document.documentElement;

let held: { control: Element; top: number; scrollY: number } | undefined;

/** A page that got shorter than this would have to scroll back. */
function keepRoomFor(scrolled: number) {
  style.setProperty('--least-height', `${Math.floor(scrolled + innerHeight)}px`);
}

function hold(control: Element, top: number) {
  held = { control, top, scrollY };
  style.overflowAnchor = 'none';
  keepRoomFor(scrollY);
}

function release() {
  held = undefined;
  style.overflowAnchor = '';
}

function releaseIfScrolled() {
  if (held && Math.abs(held.scrollY - scrollY) > 1) release();
}

function restorePlace() {
  releaseIfScrolled();
  if (!held?.control.isConnected) return;
  const { control, top } = held;
  const wanted = scrollY + control.getBoundingClientRect().top - top;
  keepRoomFor(wanted);
  scrollTo(scrollX, wanted);
  hold(control, top);
}

export function holdPressedControl() {
  function onClick(event: Event) {
    const control = controlAt(event);
    if (control) hold(control, control.getBoundingClientRect().top);
  }
  addEventListener('click', onClick, true);
  addEventListener('scroll', releaseIfScrolled);
  addEventListener('popstate', release);
  new ResizeObserver(restorePlace).observe(document.body);
}

/**
 * Scrolls no further than it takes to bring an element into sight. It is only for a press that
 * leads elsewhere, as Load does, and never for a setting or a late answer.
 */
export function reveal(element: Element | null) {
  if (!element) return;
  release();
  element.scrollIntoView({ block: 'nearest' });
}
