import * as avr from 'avr8js';

const HERTZ = 16_000_000;
const RAM_BYTES = 2048;
const HURRY_CYCLES = 30;
const RECEIVED = 0x80;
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
  private readonly usart: avr.AVRUSART;
  private readonly typed: number[] = [];
  private readonly printed: string[] = [];

  constructor(flash: Uint16Array, eeprom: avr.EEPROMBackend) {
    this.cpu = new avr.CPU(flash, RAM_BYTES);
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

  /**
   * In a hurry the clock runs ahead of the instructions, so that the sketch's pauses cost little. It
   * keeps time while interrupts are off, which is when a sketch counts cycles for its LEDs.
   */
  runOneMillisecond(pace?: 'hurried') {
    const { cpu, usart, typed } = this;
    const isUnread = ((cpu.data[avr.usart0Config.UCSRA] ?? 0) & RECEIVED) !== 0;
    if (typed[0] !== undefined && usart.rxEnable && !usart.rxBusy && !isUnread) {
      usart.writeByte(typed[0]);
      typed.shift();
    }
    for (const end = cpu.cycles + CYCLES_PER_MS; cpu.cycles < end; cpu.tick()) {
      const wereOff = !cpu.interruptsEnabled;
      avr.avrInstruction(cpu);
      // A real chip runs one more instruction before it takes an interrupt, and avr8js does not.
      // Compiled code counts on that one to finish moving the stack pointer.
      if (wereOff && cpu.interruptsEnabled) avr.avrInstruction(cpu);
      if (pace && cpu.interruptsEnabled) cpu.cycles += HURRY_CYCLES;
    }
  }
}
