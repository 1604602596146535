// What a board has told of itself, in the lines of docs/arduino-serial.md.

import { type Game, LEVELS, type Level } from 'oxo-engine/internal';
import type { UnoStart } from '../link.ts';

export type Starter = UnoStart['starter'];

export interface UnoGame {
  /** Who is X. */
  starter: Starter;
  level: Level;
  moves: string[];
}

export interface Report extends UnoGame {
  mode: 'silent' | 'game' | 'demo' | 'edit';
  /** How many of the moves were set up, and not played. */
  given: number;
  result: Game['result'];
  settingUp: boolean;
  columns: number;
  rows: number;
}

export const SILENT: Report = {
  mode: 'silent',
  starter: 'human',
  level: 'perfect',
  moves: [],
  given: 0,
  result: null,
  settingUp: false,
  columns: 0,
  rows: 0,
};

export const startsWith = (moves: string[], first: string[]) =>
  first.every((move, ply) => move === moves[ply]);

/** Who makes a ply, counted from 0. Given who makes that ply, it also says who started. */
export function moverAt(starter: Starter, ply: number): Starter {
  if (ply % 2 === 0) return starter;
  return starter === 'human' ? 'arduino' : 'human';
}

/** The report after one more line. A line that is not the protocol's changes nothing. */
export function afterLine(report: Report, line: string): Report {
  const { moves, given, columns, rows } = report;
  const [, word, argument = ''] = /^(\w+)(?: (\w+))?$/.exec(line) ?? [];
  const player = argument === 'human' || argument === 'arduino' ? argument : undefined;
  const empty = { ...SILENT, columns, rows };

  if (line === 'edit') return { ...empty, mode: 'edit', starter: report.starter };
  if (line === 'game demo') return { ...empty, mode: 'demo', starter: 'arduino' };
  if (word === 'game' && player) return { ...empty, mode: 'game', starter: player };
  if (word === 'go' && player) {
    const starter = moverAt(player, moves.length);
    return { ...empty, mode: 'game', starter, moves, given: moves.length };
  }
  if (/^(human|move|put) [a-z]\d\d?$/.test(line)) return { ...report, moves: [...moves, argument] };
  if (word === 'undo' && argument === moves.at(-1)) {
    const kept = moves.slice(0, -1);
    return { ...report, moves: kept, given: Math.min(given, kept.length), result: null };
  }
  if (word === 'result' && (argument === 'x' || argument === 'o' || argument === 'draw')) {
    return { ...report, result: argument };
  }
  const level = word === 'level' && LEVELS.find((name) => name === argument);
  return level ? { ...report, level } : afterLineForPeople(report, line);
}

// These are not promised to scripts, but the page is released together with its sketches.
function afterLineForPeople(report: Report, line: string): Report {
  if (line.startsWith('Set-up')) return { ...report, settingUp: line.startsWith('Set-up.') };
  const [, row, cells] = /^ +(\d+)((?: [.XO])+)$/.exec(line) ?? [];
  if (!cells) return report;
  return { ...report, columns: cells.length / 2, rows: Math.max(report.rows, Number(row)) };
}
