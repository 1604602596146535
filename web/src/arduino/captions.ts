// The state of an Uno's game, in words.

import { hasGame, type Link } from '../link.ts';
import { moverAt, type Report } from './protocol.ts';
import type { Refusal, Session } from './session.ts';

export const RESTORING = 'Restoring the game…';
export const STARTING = 'Starting the Uno…';

const REFUSALS: Record<Refusal, string> = {
  'no order':
    'The Uno cannot take this position: it is a finished one, or no order of moves leads to it.',
  'unknown command': 'This board’s sketch is too old to take a position: upload it again.',
  refused: 'The Uno would not take the position: reset it.',
  'illegal move': 'The Uno has told a move that the rules do not allow: reset it.',
};

const humanHasWon = ({ result, starter }: Report) => (result === 'x') === (starter === 'human');

/** For the boards with LEDs, on which the Uno is blue. */
export function resultInColours(report: Report): string | undefined {
  if (!report.result) return undefined;
  if (report.result === 'draw') return 'A draw.';
  if (report.mode === 'demo') return humanHasWon(report) ? 'Red wins.' : 'Blue wins.';
  return humanHasWon(report) ? 'Red wins: you have won.' : 'Blue wins: the Uno has won.';
}

/** For a board that is drawn with X and O. */
export function turnInWords(report: Report): string {
  const { mode, result, starter, moves, settingUp } = report;
  if (settingUp) return 'Set-up: the Serial Monitor says what to press.';
  if (mode === 'edit') return 'Make the moves of both sides, and then type go human or go arduino.';
  if (result === 'draw') return 'A draw.';
  if (mode === 'demo') return result ? `${result.toUpperCase()} wins.` : 'The Uno plays itself.';
  if (result) return humanHasWon(report) ? 'You have won.' : 'The Uno has won.';
  if (moverAt(starter, moves.length) === 'arduino') return 'The Uno is thinking.';
  return `Your move, as ${starter === 'human' ? 'X' : 'O'}: here, or on the board.`;
}

/** How the Uno's game stands to that in the other views. */
export function relationInWords(session: Session, link: Link): string {
  const { report, refusal } = session;
  if (session.isRestoring) return RESTORING;
  if (refusal) return `${REFUSALS[refusal]} The other views keep their game until you move here.`;
  if (report.mode === 'silent') return '';
  if (report.mode === 'demo') return 'A demo stays on the Uno.';
  if (report.mode === 'edit') return 'At go, this position becomes the one in the other views.';
  const level = `The level is ${report.level}.`;
  if (session.isAhead) return `${level} The other views get the Uno’s move once you answer it.`;
  if (session.isShared) return `${level} This game is also the one in the other views.`;
  if (!hasGame(link) || link.record.game === session.game) {
    return `${level} Once you move, this game is also the one in the other views.`;
  }
  return `${level} The other views have another kind of game, which is kept until you move here.`;
}
