import { Session, type Transport } from '../session.ts';
import { Connection } from './connection.ts';

const BAUD_RATE = 9600;
// Another program may never end a line.
const LONGEST_LINE = 200;

/** A board on a serial port. */
export class RealUno implements Transport {
  readonly seed = 0;
  readonly session: Session = new Session(this);
  readonly port: SerialPort;

  private readonly connection: Connection;
  private readonly decoder = new TextDecoder();
  private partial = '';
  /** Until DTR is asserted again, what comes is of the game before. */
  private resets = 0;

  /** Resets the board, as opening a port does on most systems, so that it tells its game. */
  static async connect(port: SerialPort, onLost: () => void): Promise<RealUno> {
    const uno = new RealUno(port, await Connection.open(port, BAUD_RATE));
    uno.connection.onLost = onLost;
    uno.reset();
    return uno;
  }

  private constructor(port: SerialPort, connection: Connection) {
    this.port = port;
    this.connection = connection;
    connection.onData = (bytes) => this.receive(bytes);
  }

  write(text: string) {
    this.connection.write(new TextEncoder().encode(text));
  }

  reset() {
    this.resets++;
    this.partial = '';
    this.connection.resetBoard().then(() => this.resets--);
  }

  disconnect(): Promise<void> {
    return this.connection.close();
  }

  private receive(bytes: Uint8Array) {
    if (this.resets > 0) return;
    for (const character of this.decoder.decode(bytes, { stream: true })) {
      if (character !== '\n') this.partial += character;
      if (character !== '\n' && this.partial.length < LONGEST_LINE) continue;
      const line = this.partial.trimEnd();
      this.partial = '';
      this.session.hear(line);
    }
  }
}
