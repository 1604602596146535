// The worker that runs the Uno. It runs only as long as it is told to, so the view sets the pace.

import { EEPROMMemoryBackend } from 'avr8js';
import { CIRCUITS, type Wired } from './circuits.ts';
import type { Circuit, Frame, Order } from './messages.ts';
import { Uno } from './uno.ts';

// A click can be far quicker than a finger, and the sketch would take it for a bouncing contact.
const SHORTEST_PRESS_MS = 60;
// Every sketch has shown a change by then.
const REDRAW_MS = 45;

const SEED_ADDRESS = 0;

class Bench {
  private readonly eeprom = new EEPROMMemoryBackend(1024);
  private readonly down = new Set<number>();
  private readonly changes: { button: number; down: boolean }[] = [];
  private sinceChange = SHORTEST_PRESS_MS;
  private boots = 0;
  private readonly start: () => { uno: Uno; wired: Wired };
  running: { uno: Uno; wired: Wired };

  constructor(program: Uint8Array, circuit: Circuit) {
    this.start = () => {
      const uno = new Uno(program, this.eeprom);
      return { uno, wired: CIRCUITS[circuit](uno, this.down, this.eeprom.memory) };
    };
    this.running = this.start();
  }

  boot(seed: number) {
    this.boots++;
    this.eeprom.memory[SEED_ADDRESS] = seed;
    this.releaseButtons(); // One that is down at a reset would begin the set-up.
    this.running = this.start();
  }

  setRestoring(restoring: boolean) {
    const { uno } = this.running;
    this.releaseButtons();
    if (!restoring) for (let elapsed = 0; elapsed < REDRAW_MS; elapsed++) uno.runOneMillisecond();
    uno.hasFastSerial = restoring;
  }

  press(button: number, down: boolean) {
    this.changes.push({ button, down });
  }

  run(milliseconds: number): Frame {
    const { uno, wired } = this.running;
    for (let elapsed = 0; elapsed < milliseconds; elapsed++) {
      const change = ++this.sinceChange < SHORTEST_PRESS_MS ? undefined : this.changes.shift();
      if (change) {
        this.down[change.down ? 'add' : 'delete'](change.button);
        this.sinceChange = 0;
        wired.sense();
      }
      uno.runOneMillisecond();
    }
    const [button] = this.down;
    return {
      boots: this.boots,
      restoring: uno.hasFastSerial,
      serial: uno.takePrinted(),
      held: button === undefined ? undefined : { button, milliseconds: this.sinceChange },
      ...wired.look(),
    };
  }

  private releaseButtons() {
    this.down.clear();
    this.changes.length = 0;
    this.running.wired.sense();
  }
}

let bench: Bench | undefined;

self.onmessage = ({ data: order }: MessageEvent<Order>) => {
  if ('program' in order) bench = new Bench(order.program, order.circuit);
  if ('seed' in order) bench?.boot(order.seed);
  if ('restoring' in order) bench?.setRestoring(order.restoring);
  if ('button' in order) bench?.press(order.button, order.down);
  if ('type' in order) bench?.running.uno.type(order.type);
  if ('run' in order && bench) postMessage(bench.run(order.run));
};
