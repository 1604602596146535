// A stand-in for `navigator.serial`, whose one port leads to testkit/uno's chip and its real
// bootloader. That chip runs only when the page lets it, so a slow machine misses no deadline.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { test as base, type Page } from './fixtures.ts';
import { BUILD } from './machine.ts';

type Model = 'uno' | 'old-nano' | 'atmega168';

/** See testkit/uno/uno_on_usb.cpp. */
interface Order {
  baud?: number;
  dtr?: boolean;
  reset?: true;
  flip?: number;
  press?: [number, number];
  write?: number[];
  run?: number;
  dump?: true;
}

interface Answer {
  read: number[];
  framingError?: boolean;
  flash?: number[];
}

type Request = Order | 'choose' | 'open';
type Reply = Answer | { error: string };

const GROUND = 31;
const A0 = 14;

function installSerial() {
  const ask = (window as unknown as { askBoard(request: Request): Promise<Reply> }).askBoard;
  let stream: ReadableStream<Uint8Array> | null = null;
  let source: ReadableStreamDefaultController<Uint8Array> | undefined;
  let opening: object | undefined;
  let isLost = false;

  function endStream(name: string) {
    source?.error(new DOMException(name, name));
    stream = null;
    source = undefined;
  }

  async function exchange(request: Request) {
    const reply = await ask(request);
    if ('error' in reply) {
      isLost = typeof request !== 'string';
      if (isLost) endStream(reply.error);
      throw new DOMException(reply.error, reply.error);
    }
    if (reply.read.length > 0) source?.enqueue(Uint8Array.from(reply.read));
    if (reply.framingError) endStream('FramingError');
  }

  // The chip's time never runs ahead of the page's.
  async function keepRunning(opened: object) {
    while (opening === opened && !isLost) {
      await exchange({ run: 25 }).catch(() => {});
      await new Promise((resume) => setTimeout(resume, 25));
    }
  }

  const port = {
    writable: null as WritableStream<Uint8Array> | null,
    get readable() {
      if (!opening || isLost) return null;
      stream ??= new ReadableStream({
        start(controller) {
          source = controller;
        },
        cancel() {
          stream = null;
          source = undefined;
        },
      });
      return stream;
    },
    async open({ baudRate }: SerialOptions) {
      if (opening) throw new DOMException('It is open.', 'InvalidStateError');
      await exchange('open');
      isLost = false;
      await exchange({ baud: baudRate, dtr: true });
      opening = {};
      // A bootloader's answer has come before the write is done, and so before any timeout starts.
      const run = baudRate > 9600 ? 500 : 0;
      port.writable = new WritableStream({
        write: (bytes) => exchange({ write: [...bytes], run }),
      });
      keepRunning(opening);
    },
    setSignals: ({ dataTerminalReady }: SerialOutputSignals) =>
      exchange({ dtr: dataTerminalReady }),
    async close() {
      if (stream?.locked || port.writable?.locked) throw new TypeError('A stream is locked.');
      opening = undefined;
      stream = null;
      await ask({ dtr: false });
    },
  };
  const serial = { requestPort: () => exchange('choose').then(() => port) };
  Object.defineProperty(navigator, 'serial', { value: serial, configurable: true });
}

export class UsbBoard {
  /** `deaf` is a port with something else on it. */
  fault?: 'not chosen' | 'busy' | 'deaf' | 'unplugged';
  /** Is awaited before the chip gets what the page has written. */
  beforeWrite?: (bytes: number[]) => unknown;

  private readonly chip;
  private readonly waiting: ((answer: Answer) => void)[] = [];
  private unread: number[] = [];

  constructor(model: Model) {
    this.chip = spawn(`${BUILD}/testkit/uno/uno_on_usb`, [model]);
    createInterface(this.chip.stdout).on('line', (line) =>
      this.waiting.shift()?.(JSON.parse(line)),
    );
  }

  async plugInto(page: Page) {
    // One request at a time, so that the chip stands still during `beforeWrite`.
    let last: Promise<unknown> = Promise.resolve();
    await page.exposeFunction('askBoard', (request: Request) => {
      last = last.then(() => this.reply(request));
      return last;
    });
    await page.addInitScript(installSerial);
  }

  /** What the chip sends meanwhile is kept for the page. */
  order(order: Order): Promise<Answer> {
    if (this.chip.stdin.writableEnded) return Promise.resolve({ read: [] });
    this.chip.stdin.write(`${JSON.stringify(order)}\n`);
    return new Promise((resolve) =>
      this.waiting.push((answer) => {
        this.unread.push(...answer.read);
        resolve(answer);
      }),
    );
  }

  /** The page gets this as if the chip had sent it. */
  inject(text: string) {
    this.unread.push(...Buffer.from(text));
  }

  async flash(): Promise<Buffer> {
    return Buffer.from((await this.order({ dump: true })).flash ?? []);
  }

  /** On `LedBoard`. */
  pressCell(name: string) {
    return this.order({ press: [A0 + 3 - Number(name[1]), 4 + 'abc'.indexOf(name[0] ?? '')] });
  }

  pressPin(pin: number) {
    return this.order({ press: [pin, GROUND] });
  }

  stop() {
    this.chip.stdin.end();
  }

  private async reply(request: Request): Promise<Reply> {
    if (request === 'choose') {
      return this.fault === 'not chosen' ? { error: 'NotFoundError' } : { read: [] };
    }
    if (request !== 'open' && request.write) await this.beforeWrite?.(request.write);
    if (this.fault === 'unplugged' || this.fault === 'busy') return { error: 'NetworkError' };
    if (request === 'open' || this.fault === 'deaf') return { read: [] };
    const { framingError } = await this.order(request);
    return { read: this.unread.splice(0), framingError };
  }
}

export const test = base.extend<{ model: Model; board: UsbBoard }>({
  model: ['uno', { option: true }],
  board: async ({ page, model }, use) => {
    const board = new UsbBoard(model);
    await board.plugInto(page);
    await use(board);
    board.stop();
  },
});
