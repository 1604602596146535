import type { Sketch } from '../link.ts';
import { sentence } from '../sentence.ts';
import { currentLink } from '../store.ts';
import { loadProgram } from './intel_hex.ts';
import type { Frame, Order } from './messages.ts';
import { Session, type Transport } from './session.ts';
import { ABOUT } from './sketches.ts';

// A slow machine gets a slow Uno, and not a growing backlog.
const LONGEST_RUN_MS = 100;
const RESTORING_RUN_MS = 8;

// As on a real Uno, the seed moves on by 1 to 8, and so never opens on the same cell twice running.
const SEEDS = 252;
const below = (limit: number) => Math.floor(Math.random() * limit);

/** Runs a sketch on a simulated Uno in step with the screen's frames, while it is watched. */
export class SimulatedUno implements Transport {
  readonly game?: string;
  readonly session: Session = new Session(this);
  seed = currentLink().uno?.seed ?? below(SEEDS);
  frame?: Frame;
  failure?: string;

  private readonly worker = new Worker(new URL('./simulator.ts', import.meta.url), {
    type: 'module',
  });
  private readonly flashed: Promise<void>;
  private boots = 0;
  private isWatched = false;
  private awaitsFrame = false;
  private ranTo = 0;
  /** What arrived just after the pause. It must not change the game under another view. */
  private unseen?: Frame;

  constructor(sketch: Sketch) {
    const { circuit, game } = ABOUT[sketch];
    this.game = game;
    this.worker.onerror = () => this.fail('The simulator has stopped.');
    this.worker.onmessage = ({ data: frame }: MessageEvent<Frame>) => this.receive(frame);
    this.flashed = loadProgram(sketch)
      .then((program) => this.worker.postMessage({ program, circuit } satisfies Order))
      .catch((failure) => this.fail(sentence(failure)));
    this.boot();
  }

  /** Its picture is not yet that of its game, and it takes no presses. */
  get isRestoring(): boolean {
    return this.session.isRestoring || Boolean(this.frame?.restoring);
  }

  setWatched(isWatched: boolean) {
    const { unseen } = this;
    this.isWatched = isWatched;
    this.ranTo = performance.now();
    this.unseen = undefined;
    if (unseen) this.receive(unseen);
    this.requestFrame();
  }

  press(button: number, down: boolean) {
    if (!down || (this.frame && !this.isRestoring)) this.send({ button, down });
  }

  write(text: string) {
    this.send({ type: text });
  }

  reset() {
    this.seed = (this.seed + 1 + below(8)) % SEEDS;
    this.boot();
  }

  setRestoring(restoring: boolean) {
    this.send({ restoring });
  }

  private boot() {
    this.boots++;
    this.send({ seed: this.seed });
  }

  private fail(message: string) {
    this.worker.terminate();
    this.failure = message;
    this.session.onChange?.();
  }

  private send(order: Order) {
    this.flashed.then(() => this.worker.postMessage(order));
  }

  private receive(frame: Frame) {
    if (!this.isWatched) {
      this.unseen = frame;
      return;
    }
    this.awaitsFrame = false;
    if (frame.boots === this.boots) {
      const isSame = JSON.stringify(frame) === JSON.stringify(this.frame);
      this.frame = frame;
      for (const line of frame.serial) this.session.hear(line);
      if (!isSame) this.session.onChange?.();
    }
    this.requestFrame();
  }

  private requestFrame() {
    if (!this.isWatched || this.awaitsFrame) return;
    this.awaitsFrame = true;
    if (this.isRestoring) {
      this.ranTo = performance.now();
      return this.send({ run: RESTORING_RUN_MS });
    }
    requestAnimationFrame(() => {
      const due = Math.floor(performance.now() - this.ranTo);
      this.ranTo += due;
      this.send({ run: Math.min(due, LONGEST_RUN_MS) });
    });
  }
}
