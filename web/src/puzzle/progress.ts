// What the browser remembers of the user's practice in each game.

export interface Progress {
  /** The most moves that the user has played from the start without a mistake. */
  deepest: number;
  /** The moves that lead to each position which the user has yet to play rightly, the oldest first. */
  missed: string[];
}

const MOST_MISSED = 200;
const keyOf = (game: string) => `oxo-practice-1:${game}`;

// For a browser that refuses to store anything.
const remembered = new Map<string, Progress>();

export function progressIn(game: string): Progress {
  try {
    const { deepest, missed } = JSON.parse(localStorage.getItem(keyOf(game)) ?? '');
    return { deepest: Number(deepest) || 0, missed: missed.map(String) };
  } catch {
    return remembered.get(game) ?? { deepest: 0, missed: [] };
  }
}

function change(game: string, part: Partial<Progress>) {
  const progress = { ...progressIn(game), ...part };
  remembered.set(game, progress);
  try {
    localStorage.setItem(keyOf(game), JSON.stringify(progress));
  } catch {}
}

export function forget(game: string, moves: string) {
  change(game, { missed: progressIn(game).missed.filter((other) => other !== moves) });
}

/** Puts the position last among those to bring back. */
export function remember(game: string, moves: string) {
  forget(game, moves);
  change(game, { missed: [...progressIn(game).missed, moves].slice(-MOST_MISSED) });
}

export function recordDepth(game: string, moves: number) {
  change(game, { deepest: Math.max(moves, progressIn(game).deepest) });
}
