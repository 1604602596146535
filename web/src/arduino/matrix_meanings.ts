// What the picture of `ConnectFour` means, in words.

import { LEVELS, type Level } from 'oxo-engine/internal';
import { resultInColours } from './captions.ts';
import { nameOfColour } from './led_meanings.ts';
import type { Colour } from './messages.ts';
import type { Report } from './protocol.ts';

const CURSOR_ROW = 1;
const BOARD_ROWS = [2, 3, 4, 5, 6, 7];
const MENU_COLUMN = 7;

const rowOf = (leds: Colour[], row: number) => leds.slice(8 * row, 8 * row + 8).map(nameOfColour);

/** In the menu the last LED has the starter's colour. In a game it is the foot of the green bar. */
function starterInMenu(leds: Colour[]): string | undefined {
  const starters: Record<string, string> = { red: 'you start', blue: 'the Uno starts' };
  return starters[rowOf(leds, 7).at(-1) ?? ''];
}

function levelInMenu(leds: Colour[]): Level | undefined {
  return starterInMenu(leds) ? LEVELS[rowOf(leds, 7).lastIndexOf('green')] : undefined;
}

export function pictureInWords(leds: Colour[]): string {
  if (starterInMenu(leds)) return 'The menu';
  const rows = BOARD_ROWS.map((row) => rowOf(leds, row).slice(0, MENU_COLUMN).join(' '));
  return `The board, from the top: ${rows.join(', ')}`;
}

export function instructionFor(leds: Colour[], report: Report, isScrambled?: boolean): string {
  if (report.settingUp) return 'Set-up: Left or Right until you see a 4, then Drop.';
  if (isScrambled) return 'The saved layout is not this matrix’s. Type setup, and find the 4.';
  const starter = starterInMenu(leds);
  if (starter) return `Left: the level is ${levelInMenu(leds)}. Right: ${starter}. Drop: play.`;
  const cursor = rowOf(leds, CURSOR_ROW).indexOf('red');
  const result = resultInColours(report);
  if (cursor === MENU_COLUMN) return `${result ?? ''} Drop opens the menu.`.trim();
  if (result) return `${result} Drop starts a new game.`;
  if (report.mode === 'edit') return 'Drop the discs of both sides, and then type go.';
  if (report.mode === 'demo') return 'The Uno plays itself.';
  if (rowOf(leds, 0).includes('blue')) return 'The Uno is thinking.';
  return cursor < 0 ? 'You are red.' : `You are red, over column ${cursor + 1}.`;
}
