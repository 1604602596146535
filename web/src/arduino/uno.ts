import * as avr from 'avr8js';

const HERTZ = 16_000_000;
const RAM_BYTES = 2048;
const FLASH_BYTES = 32_768;
// A character then takes 0.1 ms, where at 9600 baud it takes 1.
const FAST_CHARACTER_CYCLES = 1600;
export const CYCLES_PER_MS = HERTZ / 1000;

export interface Pin {
  port: avr.AVRIOPort;
  bit: number;
}

export const isHigh = ({ port, bit }: Pin) => port.pinState(bit) === avr.PinState.High;
export const isDrivenLow = ({ port, bit }: Pin) => port.pinState(bit) === avr.PinState.Low;

/** An ATmega328P from reset on, with the peripherals that the sketches use. */
export class Uno {
  readonly cpu: avr.CPU;
  readonly ports: Record<'b' | 'c' | 'd', avr.AVRIOPort>;
  /** The serial port runs at about ten times the rate that the sketch has set. */
  hasFastSerial = false;
  private readonly usart: avr.AVRUSART;
  private readonly typed: number[] = [];
  /** The character in the receiver, until the sketch reads it. */
  private unread?: number;
  private nextCharacterAt = 0;
  private readonly printed: string[] = [];

  constructor(program: Uint8Array, eeprom: avr.EEPROMBackend) {
    const flash = new Uint8Array(FLASH_BYTES);
    flash.set(program);
    this.cpu = new avr.CPU(new Uint16Array(flash.buffer), RAM_BYTES);
    this.ports = {
      b: new avr.AVRIOPort(this.cpu, avr.portBConfig),
      c: new avr.AVRIOPort(this.cpu, avr.portCConfig),
      d: new avr.AVRIOPort(this.cpu, avr.portDConfig),
    };
    new avr.AVRTimer(this.cpu, avr.timer0Config);
    new avr.AVRADC(this.cpu, avr.adcConfig);
    new avr.AVREEPROM(this.cpu, eeprom);
    this.usart = new avr.AVRUSART(this.cpu, avr.usart0Config, HERTZ);
    this.usart.onLineTransmit = (line) => this.printed.push(line.trimEnd());
    Object.defineProperty(this.usart, 'cyclesPerChar', { get: () => this.characterCycles() });
    const { UDR } = avr.usart0Config;
    const readReceiver = this.cpu.readHooks[UDR];
    this.cpu.readHooks[UDR] = (address) => {
      this.unread = undefined;
      return readReceiver?.(address) ?? 0;
    };
  }

  /** By Arduino's numbers, in which A0 is 14. */
  pin(number: number): Pin {
    if (number < 8) return { port: this.ports.d, bit: number };
    return number < 14
      ? { port: this.ports.b, bit: number - 8 }
      : { port: this.ports.c, bit: number - 14 };
  }

  type(text: string) {
    for (const byte of new TextEncoder().encode(text)) this.typed.push(byte);
  }

  takePrinted(): string[] {
    return this.printed.splice(0);
  }

  runOneMillisecond() {
    for (let cycles = 0; cycles < CYCLES_PER_MS; cycles += FAST_CHARACTER_CYCLES) {
      this.receive();
      this.run(FAST_CHARACTER_CYCLES);
    }
  }

  private characterCycles(): number {
    return this.hasFastSerial ? FAST_CHARACTER_CYCLES : (10 * HERTZ) / this.usart.baudRate;
  }

  // avr8js forgets an unread character when the sketch writes to the port's control registers, as
  // it does to print. So the character is offered again until it has been read.
  private receive() {
    const { cpu, usart } = this;
    if (this.unread === undefined && usart.rxEnable && cpu.cycles >= this.nextCharacterAt) {
      this.unread = this.typed.shift();
      if (this.unread !== undefined) this.nextCharacterAt = cpu.cycles + this.characterCycles();
    }
    if (this.unread !== undefined) usart.writeByte(this.unread, true);
  }

  private run(cycles: number) {
    const { cpu } = this;
    for (const end = cpu.cycles + cycles; cpu.cycles < end; cpu.tick()) {
      const wereOff = !cpu.interruptsEnabled;
      avr.avrInstruction(cpu);
      // A real chip runs one more instruction before it takes an interrupt, and avr8js does not.
      // Compiled code counts on that one to finish moving the stack pointer.
      if (wereOff && cpu.interruptsEnabled) avr.avrInstruction(cpu);
    }
  }
}
