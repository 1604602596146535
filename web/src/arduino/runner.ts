import { download } from '../download.ts';
import type { Sketch } from '../link.ts';
import { sentence } from '../sentence.ts';
import { readHex } from './intel_hex.ts';
import type { Boot, Circuit, Frame, Order } from './messages.ts';

// A slow machine gets a slow Uno, and not a growing backlog.
const LONGEST_RUN_MS = 100;

interface Listener {
  onFrame(frame: Frame): void;
  onFailure(message: string): void;
}

/** Runs a sketch on a simulated Uno in step with the screen's frames, while it is not paused. */
export class Runner {
  private readonly worker = new Worker(new URL('./simulator.ts', import.meta.url), {
    type: 'module',
  });
  private readonly flashed: Promise<void>;
  private boots = 0;
  private paused = true;
  private awaitsFrame = false;
  private ranTo = 0;

  constructor(sketch: Sketch, circuit: Circuit, listener: Listener) {
    const fail = (message: string) => {
      this.worker.terminate();
      listener.onFailure(message);
    };
    this.worker.onerror = () => fail('The simulator has stopped.');
    this.worker.onmessage = ({ data: frame }: MessageEvent<Frame>) => {
      this.awaitsFrame = false;
      if (frame.boots === this.boots) listener.onFrame(frame);
      this.requestFrame();
    };
    this.flashed = download(`firmware/${sketch}.hex`)
      .then((bytes) => {
        const flash = readHex(new TextDecoder().decode(bytes));
        this.worker.postMessage({ flash, circuit } satisfies Order);
      })
      .catch((failure) => fail(sentence(failure)));
  }

  send(order: Order) {
    this.flashed.then(() => this.worker.postMessage(order));
  }

  /** Frames from before this are ignored. */
  boot(boot: Boot) {
    this.boots++;
    this.send({ boot });
  }

  setPaused(paused: boolean) {
    this.paused = paused;
    this.ranTo = performance.now();
    this.requestFrame();
  }

  private requestFrame() {
    if (this.paused || this.awaitsFrame) return;
    this.awaitsFrame = true;
    requestAnimationFrame(() => {
      const due = Math.floor(performance.now() - this.ranTo);
      this.ranTo += due;
      this.send({ run: Math.min(due, LONGEST_RUN_MS) });
    });
  }
}
