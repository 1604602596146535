// What is wired to the Uno, on the pins that the sketches use by default.

import { attachLcd } from './lcd.ts';
import { attachLedStrip } from './led_strip.ts';
import type { Circuit, Frame } from './messages.ts';
import { isDrivenLow, type Uno } from './uno.ts';

const GROUND = -1;
const [A0, A1, A2] = [14, 15, 16];

export interface Wired {
  /** Call this when the buttons that are down have changed. */
  sense: () => void;
  look: () => Pick<Frame, 'leds' | 'ledOf' | 'matrix' | 'isScrambled' | 'screen'>;
}

/** Each button joins two pins. A pin reads high unless a button joins it to one that is low. */
function attachButtons(uno: Uno, buttons: [number, number][], down: Set<number>): () => void {
  const pins = [...new Set(buttons.flat())].filter((number) => number !== GROUND);
  const isLow = (number: number) => number === GROUND || isDrivenLow(uno.pin(number));
  function sense() {
    const pulledLow = buttons.filter((ends, button) => down.has(button) && ends.some(isLow)).flat();
    for (const number of pins) {
      const { port, bit } = uno.pin(number);
      port.setPin(bit, !pulledLow.includes(number));
    }
  }
  // While no button is down, nothing that the sketch does can change what the pins read.
  for (const port of Object.values(uno.ports)) port.addListener(() => down.size > 0 && sense());
  sense();
  return sense;
}

// What the set-ups save: see the EEPROM format in docs/arduino-library.md.
const savedLeds = (eeprom: Uint8Array) =>
  eeprom[1] === 1 ? [...eeprom.subarray(2, 11)] : undefined;
const savedLayout = (eeprom: Uint8Array) => (eeprom[22] === 1 ? eeprom[23] : 0);

export const CIRCUITS: Record<Circuit, (uno: Uno, down: Set<number>, eeprom: Uint8Array) => Wired> =
  {
    leds(uno, down, eeprom) {
      const matrix = [A0, A1, A2].flatMap((row) =>
        [4, 5, 6].map((column): [number, number] => [row, column]),
      );
      const leds = attachLedStrip(uno, 2, matrix.length);
      return {
        sense: attachButtons(uno, matrix, down),
        look: () => ({ leds: leds(), ledOf: savedLeds(eeprom) }),
      };
    },
    matrix(uno, down, eeprom) {
      const buttons = [4, 5, 6].map((pin): [number, number] => [pin, GROUND]);
      const leds = attachLedStrip(uno, 2, 64);
      return {
        sense: attachButtons(uno, buttons, down),
        look: () => ({ matrix: leds(), isScrambled: savedLayout(eeprom) !== 0 }),
      };
    },
    lcd(uno, down) {
      const buttons = [7, 8, 9].map((pin): [number, number] => [pin, GROUND]);
      const screen = attachLcd(uno, 12, 11, [5, 4, 3, 2]);
      return { sense: attachButtons(uno, buttons, down), look: () => ({ screen: screen() }) };
    },
    bare: () => ({ sense: () => {}, look: () => ({}) }),
  };
