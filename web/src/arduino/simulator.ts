// The worker that runs the Uno. It runs only as long as it is told to, so the view sets the pace.

import { EEPROMMemoryBackend } from 'avr8js';
import { CIRCUITS, type Wired } from './circuits.ts';
import type { Boot, Circuit, Frame, Order } from './messages.ts';
import { Uno } from './uno.ts';

// A click can be far quicker than a finger, and the sketch would take it for a bouncing contact.
const SHORTEST_PRESS_MS = 60;

const SEED_ADDRESS = 0;
const LONGEST_ANSWER_MS = 60_000;

/** Types each line once the Uno is ready for it, and returns all that it prints. */
function replay(uno: Uno, script: string[]): string[] {
  const printed: string[] = [];
  function awaitAnswer() {
    for (let elapsed = 0; elapsed < LONGEST_ANSWER_MS; elapsed++) {
      uno.runOneMillisecond('hurried');
      const lines = uno.takePrinted();
      printed.push(...lines);
      if (lines.some((line) => /^(ready|result|error)\b/.test(line))) break;
    }
  }
  awaitAnswer();
  for (const line of script) {
    if (printed.at(-1) !== 'ready') break;
    uno.type(`${line}\n`);
    awaitAnswer();
  }
  return printed;
}

class Bench {
  private readonly eeprom = new EEPROMMemoryBackend(1024);
  private readonly down = new Set<number>();
  private readonly changes: { button: number; down: boolean }[] = [];
  private settling = 0;
  private boots = 0;
  private replayed?: string[];
  private readonly start: () => { uno: Uno; wired: Wired };
  running: { uno: Uno; wired: Wired };

  constructor(flash: Uint16Array, circuit: Circuit) {
    this.start = () => {
      const uno = new Uno(flash, this.eeprom);
      return { uno, wired: CIRCUITS[circuit](uno, this.down) };
    };
    this.running = this.start();
  }

  boot({ seed, script }: Boot) {
    this.boots++;
    this.eeprom.memory[SEED_ADDRESS] = seed;
    // A button that is down at a reset would begin the set-up.
    this.down.clear();
    this.changes.length = 0;
    this.running = this.start();
    this.replayed = script && replay(this.running.uno, script);
  }

  press(button: number, down: boolean) {
    this.changes.push({ button, down });
  }

  run(milliseconds: number): Frame {
    const { uno, wired } = this.running;
    for (let elapsed = 0; elapsed < milliseconds; elapsed++) {
      const change = --this.settling > 0 ? undefined : this.changes.shift();
      if (change) {
        this.down[change.down ? 'add' : 'delete'](change.button);
        this.settling = SHORTEST_PRESS_MS;
        wired.sense();
      }
      uno.runOneMillisecond();
    }
    const { boots, replayed } = this;
    this.replayed = undefined;
    const serial = [...(replayed ?? []), ...uno.takePrinted()];
    return { boots, replayed: replayed !== undefined, serial, ...wired.look() };
  }
}

let bench: Bench | undefined;

self.onmessage = ({ data: order }: MessageEvent<Order>) => {
  if ('flash' in order) bench = new Bench(order.flash, order.circuit);
  if ('boot' in order) bench?.boot(order.boot);
  if ('button' in order) bench?.press(order.button, order.down);
  if ('type' in order) bench?.running.uno.type(order.type);
  if ('run' in order) postMessage(bench?.run(order.run));
};
