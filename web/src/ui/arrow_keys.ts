/** Moves the focus among the buttons of a grid, which is then one stop for the Tab key. */
export function moveFocus(event: KeyboardEvent, columns: number) {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const first = from - (from % columns);
  const last = first + columns - 1;
  const targets: Record<string, number> = {
    ArrowUp: from - columns,
    ArrowDown: from + columns,
    ArrowLeft: Math.max(from - 1, first),
    ArrowRight: Math.min(from + 1, last),
    Home: first,
    End: last,
  };
  const to = targets[event.key];
  if (to === undefined || event.altKey) return;
  event.preventDefault();
  buttons[to]?.focus();
}
