import { useLayoutEffect, useRef } from 'preact/hooks';

/** Scrolls the page no further than it takes to bring an element into sight. */
export function reveal(element: Element | null) {
  element?.scrollIntoView({ block: 'nearest' });
}

/**
 * A ref for an element that shows `subject`. On a phone the control that changes it may be a screen
 * away, so the element is revealed at each change, unless that was not `byUser`.
 */
export function useRevealed<E extends Element>(subject: string, byUser = true) {
  const element = useRef<E>(null);
  const shown = useRef(subject);
  useLayoutEffect(() => {
    if (subject !== shown.current && byUser) reveal(element.current);
    shown.current = subject;
  });
  return element;
}
