// A serial port of the browser's, open at one baud rate.

const BUSY =
  'the port could not be opened. Close any program or tab that uses it, such as the IDE’s Serial Monitor, and try again. On Linux, you must also be in the group dialout';

// Long enough for the capacitor on the reset pin, and for a board with USB of its own to notice.
const DTR_OFF_MS = 300;

export const pause = (milliseconds: number) =>
  new Promise<void>((resume) => setTimeout(resume, milliseconds));

export class Connection {
  onData?: (bytes: Uint8Array) => void;
  onLost?: () => void;
  /** The cable was pulled, or the device has failed. */
  isLost = false;

  private readonly port: SerialPort;
  private readonly writer?: WritableStreamDefaultWriter<Uint8Array>;
  private readonly reading: Promise<void>;
  private reader?: ReadableStreamDefaultReader<Uint8Array>;
  private closing?: Promise<void>;

  static async open(port: SerialPort, baudRate: number): Promise<Connection> {
    try {
      await port.open({ baudRate, bufferSize: 16_384 });
    } catch {
      throw new Error(port.connected === false ? 'the board is unplugged; plug it in' : BUSY);
    }
    return new Connection(port);
  }

  private constructor(port: SerialPort) {
    this.port = port;
    this.writer = port.writable?.getWriter();
    this.reading = this.read();
  }

  async write(bytes: Uint8Array) {
    await this.writer?.write(bytes).catch(() => this.lose());
  }

  /** An Uno resets as DTR is asserted. A port that has no such signal is left as it is. */
  async resetBoard() {
    const signal = (on: boolean) =>
      this.port.setSignals({ dataTerminalReady: on, requestToSend: on }).catch(() => {});
    await signal(false);
    await pause(DTR_OFF_MS);
    await signal(true);
  }

  close(): Promise<void> {
    this.closing ??= this.release();
    return this.closing;
  }

  private async release() {
    await this.reader?.cancel().catch(() => {});
    await this.reading;
    this.writer?.releaseLock();
    await this.port.close().catch(() => {});
  }

  // Bytes at another baud rate end a stream with an error, and the port then offers a new one.
  private async read() {
    while (this.port.readable && !this.closing) {
      this.reader = this.port.readable.getReader();
      let chunk = await this.nextChunk();
      for (; chunk?.value; chunk = await this.nextChunk()) this.onData?.(chunk.value);
      this.reader.releaseLock();
      if (chunk?.done) break;
    }
    this.lose();
  }

  private nextChunk() {
    return this.reader?.read().catch(() => undefined);
  }

  private lose() {
    if (this.closing || this.isLost) return;
    this.isLost = true;
    this.onLost?.();
  }
}
