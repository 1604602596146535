import { moverAt, type Report, startsWith, type UnoGame } from './protocol.ts';

// An Uno holds 63 characters that it has yet to read, and a move takes three.
const MOVES_AT_ONCE = 18;
// A press on a real board's buttons can get between the moves.
const MOST_TRIES = 3;

export type Outcome = 'done' | 'unknown command' | 'refused';

/** Puts a game on a board with `edit` and `go`, and checks that the board has taken it. */
export class Restoration {
  private readonly game: UnoGame;
  private readonly write: (text: string) => void;
  private stage: 'asked to edit' | 'editing' | 'asked to go' | 'going' = 'asked to edit';
  private sent = 0;
  private tries = 0;

  constructor(game: UnoGame, write: (text: string) => void) {
    this.game = game;
    this.write = write;
    this.begin();
  }

  /** Starts again from an empty board. */
  begin(): Outcome | undefined {
    if (++this.tries > MOST_TRIES) return 'refused';
    this.stage = 'asked to edit';
    this.sent = 0;
    this.write('edit\n');
    return undefined;
  }

  /** `report` is the one after `line`. Says how it has ended, once it has. */
  hear(line: string, report: Report): Outcome | undefined {
    const { moves } = this.game;
    if (this.stage === 'asked to edit') {
      if (line === 'edit') this.stage = 'editing';
      // On a later try, an error may still be one of the try before.
      return this.tries === 1 && /^error .* no command/.test(line) ? 'unknown command' : undefined;
    }
    if (this.stage === 'going')
      return /^(move|ready|result|error)\b/.test(line) ? 'done' : undefined;
    if (line.startsWith('error ') || !startsWith(moves, report.moves)) return this.begin();
    if (line.startsWith('go ') && report.moves.length === moves.length) this.stage = 'going';
    const isWaiting = line === 'ready' && report.moves.length === this.sent;
    if (this.stage === 'editing' && isWaiting) this.sendMore();
    return undefined;
  }

  private sendMore() {
    const { starter, level, moves } = this.game;
    const lines = moves.slice(this.sent, this.sent + MOVES_AT_ONCE);
    this.sent += lines.length;
    if (lines.length === 0) {
      lines.push(`level ${level}`, `go ${moverAt(starter, moves.length)}`);
      this.stage = 'asked to go';
    }
    this.write(`${lines.join('\n')}\n`);
  }
}
