const FLASH_BYTES = 32_768;
const DATA = 0;
const END = 1;

function bytesOf(line: string): number[] {
  return (line.match(/[0-9a-f]{2}/gi) ?? []).map((pair) => Number.parseInt(pair, 16));
}

/** The flash image in a .hex file. A line is `:`, then length, address, kind, data and checksum. */
export function readHex(text: string): Uint16Array {
  const flash = new Uint8Array(FLASH_BYTES);
  for (const line of text.split('\n')) {
    const bytes = bytesOf(line);
    const [length = 0, high = 0, low = 0, kind] = bytes;
    const sum = bytes.reduce((total, byte) => total + byte, 0);
    if (!line.startsWith(':') || bytes.length !== length + 5 || sum % 256 !== 0) break;
    if (kind === END) return new Uint16Array(flash.buffer);
    if (kind === DATA) flash.set(bytes.slice(4, -1), high * 256 + low);
  }
  throw new Error('the sketch’s .hex file is damaged');
}
