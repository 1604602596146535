// What the colours of `LedBoard` mean, in words.

import type { Level } from 'oxo-engine/internal';
import type { Colour } from './messages.ts';

const MENU = ['easy', 'medium', 'hard', '', 'perfect', '', 'you start', '', 'Uno starts'];

// The glow of a free cell and the levels that are not chosen are far dimmer than this.
const isBright = (colour: Colour) => Math.max(...colour) > 16;

export function nameOfColour(colour: Colour): string {
  const [red, green, blue] = colour;
  if (red > 0 && green > 0 && blue > 0) return isBright(colour) ? 'white' : 'free';
  if (red > 0) return green > 0 ? 'amber' : 'red';
  if (green > 0) return 'green';
  return blue > 0 ? 'blue' : 'dark';
}

export function modeOf(leds: Colour[]): 'game' | 'menu' | 'set-up' {
  const names = leds.map(nameOfColour);
  if (names.includes('green') && names.includes('blue')) return 'menu';
  const isSetUp = names.includes('white') || names.every((name) => /amber|green/.test(name));
  // A draw blinks amber too, but brighter.
  return isSetUp && !leds.every(([red]) => red > 48) ? 'set-up' : 'game';
}

export function chosenLevel(leds: Colour[]): Level | undefined {
  if (modeOf(leds) !== 'menu') return undefined;
  return MENU[
    leds.findIndex((colour) => nameOfColour(colour) === 'green' && isBright(colour))
  ] as Level;
}

/** A few words for each LED. */
export function meaningsOf(leds: Colour[]): string[] {
  if (modeOf(leds) !== 'menu') return leds.map(nameOfColour);
  return MENU.map((word) => (word === chosenLevel(leds) ? `${word}, chosen` : word || 'dark'));
}

export function instructionFor(leds: Colour[]): string {
  const names = leds.map(nameOfColour);
  switch (modeOf(leds)) {
    case 'menu':
      return `The level is ${chosenLevel(leds)}. Press another, or who starts.`;
    case 'set-up':
      return names.includes('white')
        ? 'Set-up: press the button of the white LED.'
        : `Set-up: press button ${names.indexOf('amber') + 1} of 9, in reading order.`;
    default:
      return 'You are red. For the levels, hold a taken cell.';
  }
}
