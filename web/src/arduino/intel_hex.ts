import { download } from '../download.ts';
import type { Sketch } from '../link.ts';

// A Nano's bootloader takes the rest of the chip's 32 KB.
const MOST_BYTES = 30_720;
const DATA = 0;
const END = 1;

function bytesOf(line: string): number[] {
  return (line.match(/[0-9a-f]{2}/gi) ?? []).map((pair) => Number.parseInt(pair, 16));
}

/** The program in a .hex file. A line is `:`, then length, address, kind, data and checksum. */
function readHex(text: string): Uint8Array {
  const flash = new Uint8Array(MOST_BYTES).fill(0xff);
  let end = 0;
  for (const line of text.split('\n')) {
    const bytes = bytesOf(line);
    const [length = 0, high = 0, low = 0, kind] = bytes;
    const sum = bytes.reduce((total, byte) => total + byte, 0);
    if (!line.startsWith(':') || bytes.length !== length + 5 || sum % 256 !== 0) break;
    if (kind === END && end > 0) return flash.slice(0, end);
    if (kind !== DATA) continue;
    const address = high * 256 + low;
    end = Math.max(end, address + length);
    if (end > MOST_BYTES) break;
    flash.set(bytes.slice(4, -1), address);
  }
  throw new Error('the sketch’s .hex file is damaged');
}

export async function loadProgram(sketch: Sketch): Promise<Uint8Array> {
  return readHex(new TextDecoder().decode(await download(`firmware/${sketch}.hex`)));
}
