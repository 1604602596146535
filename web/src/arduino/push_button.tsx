import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';

// By now a finger that was going to scroll the page has begun to.
const HOLD_MS = 350;

interface Props {
  label: string;
  /** Holding it means something, and a stray press does no harm. */
  holdable?: boolean;
  repeats?: boolean;
  tabIndex?: number;
  onChange: (down: boolean) => void;
  onFocus?: () => void;
  children: ComponentChildren;
}

/**
 * A button on the circuit. A key holds it down. A pointer presses it only on its release, as it may
 * be about to scroll, or else holds it down after a moment if it is `holdable`.
 */
export function PushButton({
  label,
  holdable,
  repeats,
  tabIndex,
  onChange,
  onFocus,
  children,
}: Props) {
  const [looksPressed, setLooksPressed] = useState(false);
  const press = useRef({ down: false, long: false, timer: 0 }).current;

  function set(down: boolean) {
    if (down !== press.down) onChange(down);
    press.down = down;
    setLooksPressed(down);
  }

  function release() {
    clearTimeout(press.timer);
    set(false);
  }

  function onPointerDown({ button, ctrlKey }: PointerEvent) {
    press.long = false;
    if (button !== 0 || ctrlKey) return;
    setLooksPressed(true);
    press.timer = window.setTimeout(() => {
      press.long = true;
      if (holdable) set(true);
    }, HOLD_MS);
  }

  // A phone gives no click after a long press.
  function onPointerUp() {
    if (press.long && looksPressed) set(true);
    release();
  }

  function onClick({ detail }: MouseEvent) {
    if (press.long && detail > 0) return;
    set(true);
    set(false);
  }

  function onKey(event: KeyboardEvent) {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (!event.repeat) set(event.type === 'keydown');
  }

  return (
    <button
      type="button"
      class="push"
      aria-label={label}
      tabIndex={tabIndex}
      data-repeats={repeats}
      onPointerDown={onPointerDown}
      onPointerUp={onPointerUp}
      onPointerLeave={release}
      onPointerCancel={release}
      onFocus={onFocus}
      onBlur={release}
      onKeyDown={onKey}
      onKeyUp={onKey}
      onClick={onClick}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
      <wokwi-pushbutton color="#3a3f4d" pressed={looksPressed} inert />
    </button>
  );
}
