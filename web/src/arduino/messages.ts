// Between the Arduino view and the worker that simulates the Uno.

export type Circuit = 'leds' | 'matrix' | 'lcd' | 'bare';

export type Order =
  | { program: Uint8Array; circuit: Circuit }
  /** Reset, with this in the byte of the EEPROM that seeds the sketch's random choices. */
  | { seed: number }
  /** While a game is restored, the buttons are let go and the serial port is fast. */
  | { restoring: boolean }
  | { button: number; down: boolean }
  | { type: string }
  /** Run for this many milliseconds of the Uno's time, and answer with a Frame. */
  | { run: number };

export type Colour = [red: number, green: number, blue: number];

export interface Screen {
  /** Two rows of 16 character codes. */
  characters: number[];
  /** The eight home-made characters: eight rows each, with the leftmost pixel in bit 4. */
  shapes: number[];
}

export interface Frame {
  /** How often the Uno has been booted. */
  boots: number;
  restoring: boolean;
  /** The lines that the Uno has printed since the frame before. */
  serial: string[];
  /** The button that is down, and for how much of the Uno's time. */
  held?: { button: number; milliseconds: number };
  leds?: Colour[];
  /** For each cell in reading order, the LED that shows it. The set-up changes this. */
  ledOf?: number[];
  /** 8×8 LEDs, in reading order. */
  matrix?: Colour[];
  /** The set-up has saved a layout that is not this matrix's. */
  isScrambled?: boolean;
  screen?: Screen;
}
