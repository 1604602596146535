// Between the Arduino view and the worker that simulates the Uno.

export type Circuit = 'leds' | 'matrix' | 'lcd' | 'bare';

export interface Boot {
  /** For the byte of the EEPROM that seeds the sketch's random choices. */
  seed: number;
  /** Lines of the serial protocol to replay at speed. The next frame has all that they print. */
  script?: string[];
}

export type Order =
  | { flash: Uint16Array; circuit: Circuit }
  | { boot: Boot }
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
  /** This is the first frame after a script. */
  replayed: boolean;
  /** The lines that the Uno has printed since the frame before. */
  serial: string[];
  leds?: Colour[];
  /** 8×8 LEDs, in reading order. */
  matrix?: Colour[];
  screen?: Screen;
}
