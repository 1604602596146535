// What the colours of `LedBoard` mean, in words.

import { resultInColours } from './captions.ts';
import type { Colour } from './messages.ts';
import { moverAt, type Report } from './protocol.ts';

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

// From here on, `cells` has the cells' colours in reading order, however the LEDs are wired.

function levelInMenu(cells: Colour[]): string | undefined {
  if (!cells.some((colour) => nameOfColour(colour) === 'blue')) return undefined;
  return MENU[cells.findIndex((colour) => nameOfColour(colour) === 'green' && isBright(colour))];
}

/** A few words for each cell. */
export function meaningsOf(cells: Colour[]): string[] {
  const level = levelInMenu(cells);
  if (!level) return cells.map(nameOfColour);
  return MENU.map((word) => (word === level ? `${word}, chosen` : word || 'dark'));
}

/** Whether holding a taken cell would open the menu. At the end, a press starts a new game. */
export const holdingOpensMenu = ({ result, settingUp }: Report) => !result && !settingUp;

export function instructionFor(cells: Colour[], report: Report): string {
  const names = cells.map(nameOfColour);
  const learnt = names.filter((name) => name === 'green').length;
  if (report.settingUp) {
    return names.includes('white') || learnt === 9
      ? 'Set-up: press the button of the white LED.'
      : `Set-up: press button ${learnt + 1} of 9, in reading order.`;
  }
  const level = levelInMenu(cells);
  if (level) return `The level is ${level}. Press another, or who starts.`;
  const result = resultInColours(report);
  if (result) return `${result} Any button starts a new game.`;
  if (report.mode === 'edit') return 'Press the moves of both sides, and then type go.';
  if (report.mode === 'demo') return 'The Uno plays itself.';
  const isUnos = moverAt(report.starter, report.moves.length) === 'arduino';
  return isUnos ? 'The Uno is thinking.' : 'You are red. For the levels, hold a taken cell.';
}
