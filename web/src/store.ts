// The page's one state: the link, and the engine's account of the game in it.

import { analysisOf } from './engine/analysis.ts';
import { ask, listeners } from './engine/ask.ts';
import type { Action, Game } from './engine/protocol.ts';
import { prepare } from './engine/use_answer.ts';
import { formatLink, HOME, type Link, parseLink } from './link.ts';
import { messageOf, sentence } from './sentence.ts';

export interface State {
  link: Link;
  game: Game;
  notice?: string;
}

/** Whether a change is a step for the back button. */
type History = 'push' | 'replace';

let state: State;
let redraw: (state: State) => void;
let queue: Promise<unknown> = Promise.resolve();

// Changes take turns, so that each starts from the one before.
function inTurn(change: () => Promise<void>): Promise<void> {
  const done = queue.then(change);
  queue = done.catch(() => {});
  return done;
}

async function settle(link: Link, action: Action = {}): Promise<State> {
  const game = await ask({ ask: 'game', record: link.record, ...action });
  const moves = game.moves.map(({ move }) => move);
  const record = { game: game.game, start: game.start, moves, undone: moves.length - game.ply };
  // On a tiny board the verdicts come sooner than a frame, so they can be drawn with the move.
  if (link.verdicts && game.board.rows.flat().length <= 9) await prepare(analysisOf(record));
  return { game, link: { ...link, record } };
}

function commit(next: State, how?: History) {
  state = next;
  const hash = formatLink(next.link);
  if (how && hash !== (location.hash || formatLink(HOME))) history[`${how}State`](null, '', hash);
  redraw(state);
}

function open(address: string): Promise<void> {
  return inTurn(async () => {
    try {
      commit(await settle(parseLink(new URL(address).hash)), 'replace');
    } catch (error) {
      const notice = `This link cannot be opened, so here is an empty board: ${messageOf(error)}.`;
      commit({ ...(await settle(HOME)), notice });
    }
  });
}

export function start(onChange: (state: State) => void): Promise<void> {
  redraw = onChange;
  listeners.warn = (message) => notify(sentence(message));
  addEventListener('hashchange', ({ newURL }) => open(newURL));
  return open(location.href);
}

export function notify(notice?: string) {
  commit({ ...state, notice });
}

/** Changes a part of the link. If the engine refuses it, this rejects and nothing changes. */
export function go(change: Partial<Link>, how: History = 'push'): Promise<void> {
  return inTurn(async () => commit(await settle({ ...state.link, ...change }), how));
}

/** Shows the position after the first `ply` moves, and keeps the rest to be redone. */
export function goToPly(ply: number): Promise<void> {
  const { record } = state.link;
  return go({ record: { ...record, undone: record.moves.length - ply } }, 'replace');
}

export function turn(direction: 'undo' | 'redo'): Promise<void> {
  return inTurn(async () => {
    const { link } = state;
    commit(await settle(link, { turn: direction, players: link.players }), 'replace');
  });
}

/** Plays `move` in the game `seen`, unless that has moved on, as after a double click. */
export function play(seen: Game, move: string, by: 'human' | 'engine'): Promise<void> {
  return inTurn(async () => {
    if (state.game.game !== seen.game || state.game.position !== seen.position) return;
    const engine = state.link.engine.filter((number) => number <= seen.ply);
    if (by === 'engine') engine.push(seen.ply + 1);
    // The engine's reply shares a step with the move that it answers, or going back would
    // only make it reply again.
    const how = by === 'engine' ? 'replace' : 'push';
    commit(await settle({ ...state.link, engine }, { play: move }), how);
  });
}
