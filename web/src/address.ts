// The address bar and the browser's history.

/** Whether a change is a step for the back button. */
export type Entry = 'push' | 'replace';

// Safari throws after 100 writes in 10 seconds. Past this allowance, writes are late and merged.
const BURST = 50;
const REFILL_MS = 330;

let allowance = BURST;
let counted = performance.now();
let pending: { entry: Entry; hash: string } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

// The history entries of one visit share their settings. A link from outside begins another.
let sitting: number = history.state?.sitting ?? Math.random();

export function beginSitting() {
  sitting = Math.random();
}

function flush() {
  clearTimeout(timer);
  if (!pending) return;
  allowance = Math.min(BURST, allowance + (performance.now() - counted) / REFILL_MS);
  counted = performance.now();
  if (allowance >= 1) {
    allowance--;
    try {
      history[`${pending.entry}State`]({ sitting }, '', pending.hash);
      pending = undefined;
    } catch {
      allowance = 0; // This browser is stricter still.
    }
  }
  if (pending) timer = setTimeout(flush, REFILL_MS);
}

export function writeAddress(hash: string, entry: Entry) {
  const isThere = hash === (pending?.hash ?? location.hash);
  if (isThere && history.state?.sitting === sitting) return;
  const pushes = pending?.entry === 'push' || (entry === 'push' && !isThere);
  pending = { entry: pushes ? 'push' : 'replace', hash };
  flush();
}

/** How the user came to an address: by a link, or by Back or Forward, within a sitting or not. */
export type Arrival = 'link' | 'same sitting' | 'other sitting';

export function watchAddress(onChange: (hash: string, arrival: Arrival) => void) {
  addEventListener('popstate', ({ state }) => {
    const [left, reached] = [sitting, state?.sitting];
    pending = undefined;
    sitting = reached ?? Math.random();
    if (reached === undefined) onChange(location.hash, 'link');
    else onChange(location.hash, reached === left ? 'same sitting' : 'other sitting');
  });
}
