// One Uno, simulated or real, kept in step with the page's game over the serial protocol.

import { hasGame, isUntouched, type Link } from '../link.ts';
import { currentLink } from '../store.ts';
import { afterLine, SILENT, startsWith, type UnoGame } from './protocol.ts';
import { type Outcome, Restoration } from './restoration.ts';
import { type Alignment, adopt, unoGameIn, update } from './shared_game.ts';
import { gameOfSize } from './sketches.ts';

const KEPT_LINES = 300;

/** All that differs between a simulated Uno and a real one. Its lines go to `Session.hear`. */
export interface Transport {
  /** The game that its sketch plays, if that is known before it has drawn a board. */
  readonly game?: string;
  /** Of its random choices since the reset, or 0 if that is not known. */
  readonly seed: number;
  write(text: string): void;
  reset(): void;
  setRestoring?(restoring: boolean): void;
}

/** A line in the monitor, with a number that stays when older lines are dropped. */
export interface Line {
  number: number;
  text: string;
  typed: boolean;
}

/** Why the Uno has a game of its own, although the page has one that it could play. */
export type Refusal = 'no order' | 'illegal move' | Exclude<Outcome, 'done'>;

const movesOf = ({ record }: Link) => JSON.stringify({ ...record, undone: 0 });
const gameOf = ({ record, players, level, uno }: Link) =>
  JSON.stringify([record, players, level, uno]);

export class Session {
  lines: Line[] = [];
  report = SILENT;
  refusal?: Refusal;
  onChange?: () => void;

  private readonly transport: Transport;
  private restoring?: { restoration: Restoration; wanted: Alignment };
  /** The page's game, with its sides and level, as last seen. */
  private seen?: string;
  /** Set while the Uno's game is the page's, which had these `moves` then. */
  private shared?: Alignment & { moves: string };
  /** The Uno's move would wipe out moves that the page can redo, so it waits for the human's. */
  private holdsReply = false;
  /** The game that the Uno is about to announce is not one that the user has asked for. */
  private isStarting = true;
  /** The user has asked for the game that was just announced, so it is to be the page's. */
  private isWanted = false;

  constructor(transport: Transport) {
    this.transport = transport;
  }

  get game(): string | undefined {
    return this.transport.game ?? gameOfSize(this.report);
  }

  get isRestoring(): boolean {
    return this.restoring !== undefined;
  }

  get isShared(): boolean {
    return this.shared?.moves === movesOf(currentLink());
  }

  get isAhead(): boolean {
    return this.isShared && this.holdsReply;
  }

  /** Gives the Uno the page's game, if that has changed. Only the Arduino view calls this. */
  follow() {
    const link = currentLink();
    if (!this.game || this.restoring || gameOf(link) === this.seen) return;
    const wasShared = this.shared !== undefined;
    this.seen = gameOf(link);
    this.shared = this.refusal = undefined;
    this.isWanted = false;
    if (link.record.game === this.game) {
      if (link.uno || !isUntouched(link.record)) this.takeOver(link);
      else if (wasShared) this.startAfresh();
    }
    this.onChange?.();
  }

  reset() {
    this.endRestoring();
    this.isStarting = false;
    this.refusal = undefined;
    this.report = SILENT;
    this.transport.reset();
    this.onChange?.();
  }

  type(text: string) {
    if (this.restoring) return;
    this.print(text, true);
    this.transport.write(`${text}\n`);
    this.onChange?.();
  }

  /** Any line ends the set-up, and this one changes nothing. */
  cancelSetUp() {
    this.type('help');
  }

  hear(line: string) {
    this.report = afterLine(this.report, line);
    if (this.restoring) this.hearWhileRestoring(line, this.restoring.restoration);
    else this.hearInPlay(line);
    if (line.startsWith('game ')) this.isStarting = false;
    this.onChange?.();
  }

  private startAfresh() {
    this.reset();
    this.isStarting = true;
  }

  private takeOver(link: Link) {
    const wanted = unoGameIn(link);
    this.holdsReply = false;
    if (!wanted) {
      this.refusal = 'no order';
    } else if (this.holds(wanted)) {
      this.noteShared(wanted);
    } else {
      this.transport.setRestoring?.(true);
      const restoration = new Restoration(wanted, (text) => this.transport.write(text));
      this.restoring = { restoration, wanted };
    }
  }

  private holds({ starter, level, moves }: UnoGame): boolean {
    const { report } = this;
    const isSame = moves.length === report.moves.length && startsWith(moves, report.moves);
    return isSame && report.mode === 'game' && report.starter === starter && report.level === level;
  }

  private endRestoring() {
    if (this.restoring) this.transport.setRestoring?.(false);
    this.restoring = undefined;
  }

  private hearWhileRestoring(line: string, restoration: Restoration) {
    const wasReset = line.startsWith('game ') && !this.isStarting;
    const outcome = wasReset ? restoration.begin() : restoration.hear(line, this.report);
    if (outcome || !/^(ready|ok)$/.test(line)) this.print(line);
    if (!outcome) return;

    const [link, wanted] = [currentLink(), this.restoring?.wanted];
    this.endRestoring();
    if (outcome !== 'done') this.refusal = outcome;
    if (outcome !== 'done' || !wanted || gameOf(link) !== this.seen) return;
    this.noteShared(wanted);
    if (!line.startsWith('move ')) return;
    this.holdsReply = link.record.undone > 0;
    if (!this.holdsReply) this.share(false);
  }

  // A look at this view does not replace the page's game. A move does, and so may a new game.
  private hearInPlay(line: string) {
    this.print(line);
    const [word = ''] = line.split(' ');
    if (/^(game \w+|go \w+|edit)$/.test(line)) {
      const losesNothing = this.isShared || !hasGame(currentLink());
      this.isWanted = word === 'go' || (losesNothing && !this.isStarting);
      this.shared = undefined;
    }
    if (this.report.mode !== 'game' || !this.game) return;
    const isMove = /^(human|move|undo) \w+$/.test(line);
    const isAnnounced = isMove || word === 'ready' || word === 'result';
    const isHumans = isMove && word === 'human';
    if (isHumans || (isMove && this.isShared) || (isAnnounced && this.isWanted))
      this.share(isHumans);
  }

  private share(byHuman: boolean) {
    const { report, game, shared } = this;
    this.isWanted = this.holdsReply = false;
    try {
      if (shared && this.isShared && report.moves.length >= shared.skipped) {
        update(report, shared, byHuman);
        this.noteShared(shared);
      } else if (game) {
        this.noteShared(adopt(report, game, this.transport.seed));
      }
    } catch {
      // The engine has refused a move, as it will if a line was lost or the sketch is another's.
      this.shared = undefined;
      this.refusal = 'illegal move';
    }
  }

  private noteShared({ skipped, began }: Alignment) {
    this.shared = { skipped, began, moves: movesOf(currentLink()) };
    this.seen = gameOf(currentLink());
    this.refusal = undefined;
  }

  private print(text: string, typed = false) {
    const number = (this.lines.at(-1)?.number ?? 0) + 1;
    this.lines = [...this.lines, { number, text, typed }].slice(-KEPT_LINES);
  }
}
