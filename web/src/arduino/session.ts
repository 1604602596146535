// One sketch on its Uno, for as long as the page is open, and kept in step with the address.
//
// The serial protocol cannot set up a position. But a sketch is deterministic given its seed, so a
// game is restored by replaying it quickly from a reset. So every game begins with a reset.

import { LEVELS, type Level } from 'oxo-engine/internal';
import { hasGame, type Sketch, type UnoStart } from '../link.ts';
import { currentLink } from '../store.ts';
import { chosenLevel } from './led_meanings.ts';
import { levelInMenu } from './matrix_meanings.ts';
import type { Frame } from './messages.ts';
import { Runner } from './runner.ts';
import { adopt, isHumansMove, startsWith, type UnoGame, unoGameIn, update } from './shared_game.ts';
import { ABOUT } from './sketches.ts';

const KEPT_LINES = 300;

/** A line in the monitor, with a number that stays when older lines are dropped. */
export interface Line {
  number: number;
  text: string;
  typed: boolean;
}

// As on a real Uno, the seed moves on by 1 to 8, and so never opens on the same cell twice running.
const SEEDS = 252;
const below = (limit: number) => Math.floor(Math.random() * limit);

export class Session {
  lines: Line[] = [];
  frame?: Frame;
  failure?: string;
  /** What is on the Uno. There is none in a demo. */
  played?: UnoGame;
  /** Whether that is the page's game, or else whether the Uno has failed to take that over. */
  relation: 'apart' | 'shared' | 'declined' = 'apart';

  private readonly about;
  private readonly runner: Runner;
  private onChange?: () => void;
  private seed = below(SEEDS);
  private nextLevel: Level = 'perfect';
  private typedLevel?: Level;
  /** What was typed after a `new` that the Uno has yet to answer. Its reboot would lose that. */
  private typedAhead?: string[];
  /** The Uno has taken moves back, so its random choices no longer follow from the seed. */
  private undoing = false;
  /** From a boot until its first game is announced: the moves that this game must begin with. */
  private expected?: string[];
  /** The page's game, as last seen. */
  private followed?: string;
  /** What arrived just after the pause. It must not change the game under another view. */
  private readonly unseen: Frame[] = [];

  constructor(sketch: Sketch) {
    this.about = ABOUT[sketch];
    this.runner = new Runner(sketch, this.about.circuit, {
      onFrame: (frame) => this.receive(frame),
      onFailure: (message) => {
        this.failure = message;
        this.onChange?.();
      },
    });
  }

  /** The Uno runs while it is watched. */
  watch(onChange?: () => void) {
    this.onChange = onChange;
    this.runner.setPaused(!onChange);
  }

  /** Call this when the link may have changed. */
  follow() {
    const wanted = unoGameIn(currentLink(), this.about.protocol?.game);
    const [before, now] = [this.followed, JSON.stringify(wanted ?? null)];
    if (now === before) return this.catchUp();
    this.followed = now;
    this.relation = wanted ? 'shared' : 'apart';
    if (wanted && now !== JSON.stringify(this.played)) this.boot(wanted);
    if (!wanted && !before) this.boot(this.freshGame());
    this.catchUp();
    this.onChange?.();
  }

  private catchUp() {
    for (const frame of this.unseen.splice(0)) this.receive(frame);
  }

  reset() {
    this.begin(this.freshGame());
  }

  press(button: number, down: boolean) {
    this.runner.send({ button, down });
  }

  type(text: string) {
    const [word, level] = text.trim().toLowerCase().split(/\s+/);
    if (word === 'level') this.typedLevel = LEVELS.find((name) => name === level);
    if (word === 'new') this.typedAhead = [];
    else this.typedAhead?.push(text);
    this.print(text, true);
    this.runner.send({ type: `${text}\n` });
    this.onChange?.();
  }

  /** Any line ends the set-up, and this one leaves the game as it was. */
  cancelSetUp() {
    this.type(`level ${this.nextLevel}`);
  }

  private freshGame(chosen?: Partial<UnoStart>): UnoGame {
    const seed = (this.seed + 1 + below(8)) % SEEDS;
    const starter = this.about.protocol?.starter ?? 'human';
    return { start: { starter, level: 'perfect', seed, ...chosen }, moves: [] };
  }

  /** A new game that the user has asked for. */
  private begin(game: UnoGame) {
    this.boot(game);
    if (this.relation === 'shared' || !hasGame(currentLink())) this.share(adopt);
  }

  private boot({ start, moves }: UnoGame) {
    const isUsual =
      start.level === 'perfect' && start.starter === (this.about.protocol?.starter ?? 'human');
    const needsReplay = !isUsual || moves.length > 0 || this.undoing;
    const script = [
      ...(isUsual ? [] : [`level ${start.level}`, `new ${start.starter}`]),
      ...moves.filter((_, ply) => isHumansMove(start, ply)),
    ];
    this.runner.boot({
      seed: start.seed,
      script: needsReplay ? script : undefined,
    });
    this.unseen.length = 0;
    this.typedAhead = undefined;
    this.played = { start, moves: [] };
    this.expected = moves;
    this.seed = start.seed;
    this.nextLevel = start.level;
  }

  private share(how: (played: UnoGame, game: string) => void) {
    const game = this.about.protocol?.game;
    if (!game || !this.played) return;
    this.relation = 'shared';
    this.followed = JSON.stringify(this.played);
    how(this.played, game);
  }

  private print(text: string, typed = false) {
    const number = (this.lines.at(-1)?.number ?? 0) + 1;
    this.lines = [...this.lines, { number, text, typed }].slice(-KEPT_LINES);
  }

  private receive(frame: Frame) {
    if (!this.onChange) {
      this.unseen.push(frame);
      return;
    }
    const isSame = JSON.stringify(frame) === JSON.stringify(this.frame);
    this.frame = frame;
    this.nextLevel = (frame.leds && chosenLevel(frame.leds)) ?? this.nextLevel;
    this.nextLevel = (frame.matrix && levelInMenu(frame.matrix)) ?? this.nextLevel;
    if (frame.replayed) this.receiveReplay(frame.serial);
    else frame.serial.every((line) => this.hear(line));
    if (!isSame || frame.serial.length > 0) this.onChange?.();
  }

  private receiveReplay(all: string[]) {
    const games = all.flatMap((line, index) => (line.startsWith('game ') ? [index] : []));
    const lines = games.length > 1 ? all.slice(games.at(-1)) : all;
    const moves = lines.flatMap((line) => /^(?:human|move) (\w+)$/.exec(line)?.[1] ?? []);
    const { expected = [], played, undoing } = this;
    this.expected = undefined;
    this.undoing = false;
    if (!played || !startsWith(moves, expected)) {
      this.relation = 'declined';
      return this.boot(this.freshGame());
    }
    if (!undoing) for (const line of lines) this.print(line);
    this.played = { ...played, moves };
    if (this.relation === 'shared' && moves.length > expected.length) this.share(update);
  }

  /** Follows the serial protocol. Says whether the Uno is still the one that printed `line`. */
  private hear(line: string): boolean {
    const [word, argument = ''] = line.split(' ');
    if (word === 'game' && !this.expected && (argument === 'human' || argument === 'arduino')) {
      const { typedAhead = [] } = this;
      this.begin(this.freshGame({ starter: argument, level: this.nextLevel }));
      for (const text of typedAhead) this.runner.send({ type: `${text}\n` });
      return false;
    }
    this.print(line);
    if (word === 'game') this.expected = undefined;
    if (line === 'game demo') this.played = undefined;
    if (word === 'ok') this.nextLevel = this.typedLevel ?? this.nextLevel;
    if (word === 'error') this.typedAhead = undefined;
    if (word === 'human' || word === 'move') this.hearMove(argument, word === 'human');
    if (word === 'undo' && this.played) {
      this.played = { ...this.played, moves: this.played.moves.slice(0, -1) };
      this.undoing = true;
    }
    if (word !== 'ready' || !this.undoing || !this.played) return true;
    this.finishUndo(this.played);
    return false;
  }

  private finishUndo(played: UnoGame) {
    const { nextLevel } = this;
    if (this.relation === 'shared') this.share(update);
    this.boot(played);
    this.nextLevel = nextLevel;
  }

  // A look at this view does not replace the page's game. The first move does.
  private hearMove(move: string, byHuman: boolean) {
    if (!this.played) return;
    if (byHuman && this.relation !== 'shared') this.share(adopt);
    this.played = { ...this.played, moves: [...this.played.moves, move] };
    if (this.relation === 'shared') this.share(update);
  }
}
