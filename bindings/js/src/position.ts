// Positions, whose rules the engine gives at once, on the caller's thread.

import type { Instance } from './instance.ts';
import type { Description } from './protocol.ts';
import type * as api from './types.ts';

export class Position implements api.Position {
  readonly game: string;
  readonly turn: api.Side;
  readonly result: api.Position['result'];
  readonly moves: readonly string[];
  readonly winningCells: readonly string[];
  readonly #board: string;
  readonly #rules: Instance;

  constructor(rules: Instance, described: Description) {
    this.game = described.game;
    this.turn = described.turn;
    this.result = described.result;
    this.moves = Object.freeze(described.moves);
    this.winningCells = Object.freeze(described.winning_cells);
    this.#board = described.position;
    this.#rules = rules;
    Object.freeze(this);
  }

  play(move: string) {
    return this.#after({ play: move ?? '' });
  }

  canonical() {
    return this.#after({ canonical: true });
  }

  at(cell: string) {
    const [, letter = '', row] = /^([a-t])(\d+)$/.exec(cell.toLowerCase()) ?? [];
    const stone = this.#board.split('/').reverse()[Number(row) - 1]?.[letter.charCodeAt(0) - 97];
    return stone === 'x' || stone === 'o' ? stone : null;
  }

  toString() {
    return this.#board;
  }

  /** A link, which is a notation that holds the game and the turn too. */
  toJSON() {
    return `#v=1&game=${this.game}&start=${this.turn}:${this.#board}`;
  }

  #after(change: { play: string } | { canonical: true }): Position {
    const text = new TextEncoder().encode(this.toJSON());
    return new Position(this.#rules, this.#rules.answer({ ask: 'position', text, ...change }));
  }
}
