// Writes a program through the bootloader of an Uno or a Nano, which speaks STK500 version 1.
//
// Only the library's single commands are used. Its own upload stops after 8 KB, and its checks of
// the signature and of the flash compare nothing.

import Stk500 from 'stk500-esm';
import { Connection, pause } from './connection.ts';

/** Optiboot's, and that of older Nanos. */
const BAUD_RATES = [115_200, 57_600];
const PAGE_BYTES = 128;
const ATMEGA328P = '1e 95 0f';

// Optiboot first flashes the LED for 375 ms, and meanwhile has room for one command. It then waits
// for a second.
const START_MS = 300;
const GREETING_MS = 500;
const ANSWER_MS = 2000;

const NO_ANSWER =
  'no Uno or Nano answered on that port, and nothing was written. Choose the port that appears when you plug the board in, and free its pins 0 and 1. Other boards need the Arduino IDE';
const UNFINISHED = 'Until then the board may have no working program';

export interface Progress {
  stage: 'finding' | 'writing' | 'checking';
  /** Of the whole upload, from 0 to 1. */
  share: number;
}

/** A refusal that already names its fix. */
class Refusal extends Error {}

const inHex = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');

/** An answer stands between two bytes of framing. */
const contentOf = (answer: Uint8Array) => inHex(answer.subarray(1, -1));

/** The library wants a stream of Node's, and listens only once its write is done. */
function streamOver(connection: Connection) {
  let listener: ((bytes: Uint8Array) => void) | undefined;
  let early: Uint8Array[] = [];
  connection.onData = (bytes) => (listener ? listener(bytes) : early.push(bytes));
  const stream = {
    write(bytes: Uint8Array, done: (error?: Error) => void) {
      early = [];
      connection.write(bytes).then(() => done(connection.isLost ? new Error('lost') : undefined));
    },
    on(_event: 'data', next: typeof listener) {
      listener = next;
      for (const bytes of early.splice(0)) listener?.(bytes);
    },
    removeListener() {
      listener = undefined;
    },
  };
  return stream as unknown as ConstructorParameters<typeof Stk500>[0];
}

/** Resets the board, and gives its bootloader if that answers at this baud rate. */
async function greet(connection: Connection, baudRate: number): Promise<Stk500 | undefined> {
  const stream = streamOver(connection);
  const board = { name: 'Uno', baudRate, signature: new Uint8Array(3), pageSize: PAGE_BYTES };
  const bootloader = (timeout: number) =>
    new Stk500(stream, { ...board, timeout }, { quiet: true });
  await connection.resetBoard();
  await pause(START_MS);
  try {
    await bootloader(GREETING_MS).sync(2);
  } catch (error) {
    if (connection.isLost) throw error;
    return undefined;
  }
  await pause(50); // For a late answer to the first greeting.
  return bootloader(ANSWER_MS);
}

function pagesOf(program: Uint8Array): Uint8Array[] {
  return Array.from({ length: Math.ceil(program.length / PAGE_BYTES) }, (_, index) => {
    const page = new Uint8Array(PAGE_BYTES).fill(0xff);
    page.set(program.subarray(index * PAGE_BYTES, (index + 1) * PAGE_BYTES));
    return page;
  });
}

async function checkChip(bootloader: Stk500) {
  const signature = contentOf(await bootloader.getSignature());
  if (signature === ATMEGA328P) return;
  throw new Refusal(
    `that board’s chip has the signature ${signature}, so it is not an Uno’s ATmega328P, and nothing was written. Use the Arduino IDE for this board`,
  );
}

async function writeAndCheck(
  bootloader: Stk500,
  pages: Uint8Array[],
  report: (progress: Progress) => void,
) {
  const seek = (index: number) => bootloader.loadAddress((index * PAGE_BYTES) / 2);
  await bootloader.enterProgrammingMode();
  for (const [index, page] of pages.entries()) {
    report({ stage: 'writing', share: index / pages.length / 2 });
    await seek(index);
    await bootloader.loadPage(page);
  }
  for (const [index, page] of pages.entries()) {
    report({ stage: 'checking', share: (1 + index / pages.length) / 2 });
    await seek(index);
    if (contentOf(await bootloader.verifyPage(page)) === inHex(page)) continue;
    throw new Refusal(
      `what was read back is not what was written. Upload again, with another cable or USB socket if you can. ${UNFINISHED}`,
    );
  }
  await bootloader.exitProgrammingMode();
}

function failureInWords(isLost: boolean, hasWritten: boolean): string {
  const cause = isLost
    ? 'the board was unplugged. Plug it in, and upload again'
    : 'the board stopped answering. Check its cable, and upload again';
  return `${cause}. ${hasWritten ? UNFINISHED : 'Nothing was written'}`;
}

/** Leaves the port closed. An error's message names its fix. */
export async function upload(
  port: SerialPort,
  program: Uint8Array,
  report: (progress: Progress) => void,
) {
  for (const baudRate of BAUD_RATES) {
    const connection = await Connection.open(port, baudRate);
    let hasWritten = false;
    try {
      const bootloader = await greet(connection, baudRate);
      if (!bootloader) continue;
      await checkChip(bootloader);
      hasWritten = true;
      return await writeAndCheck(bootloader, pagesOf(program), report);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw new Error(failureInWords(connection.isLost, hasWritten), { cause: error });
    } finally {
      await connection.close();
    }
  }
  throw new Error(NO_ANSWER);
}
