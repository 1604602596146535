export const CONTROLS = 'button, a[href], input, select, textarea, summary';

/** The control that an event is for. A label stands for its field. */
export function controlAt({ target }: Event): HTMLElement | null {
  const found =
    target instanceof Element ? target.closest<HTMLElement>(`${CONTROLS}, label`) : null;
  return found instanceof HTMLLabelElement ? found.control : found;
}
