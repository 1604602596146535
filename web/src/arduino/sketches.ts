import { CONNECT_FOUR, TIC_TAC_TOE } from 'oxo-engine/internal';
import type { Sketch } from '../link.ts';
import type { Circuit } from './messages.ts';

interface About {
  circuit: Circuit;
  /** Its wiring, among the pictures of the build guide. */
  picture?: string;
  /** Its game, if it speaks the serial protocol. */
  game?: string;
  guide: string;
  /** What one might type. */
  hint: string;
}

export const ABOUT: Record<Sketch, About> = {
  LedBoard: {
    circuit: 'leds',
    picture: 'arduino-led-board.svg',
    game: TIC_TAC_TOE,
    guide:
      'Nine LEDs and nine buttons. The Arduino is blue, and starts after a reset. You are red. Press the button of a free cell. Hold a taken one for two seconds to choose the level.',
    hint: 'b2, level easy, help',
  },
  LcdBoard: {
    circuit: 'lcd',
    picture: 'arduino-lcd-board.svg',
    game: TIC_TAC_TOE,
    guide:
      'A 16×2 display and three buttons. Back and Next move through the choices, and Select takes one. The Arduino looks each move up in a table.',
    hint: 'b2, undo, help',
  },
  ConnectFour: {
    circuit: 'matrix',
    picture: 'arduino-connect-four.svg',
    game: CONNECT_FOUR,
    guide:
      'An 8×8 matrix and three buttons. The Arduino is blue, and when it starts at the level perfect it wins every game. You are red. For the level and who starts, drop your disc on the green bar.',
    hint: '4, undo, new human, help',
  },
  Serial4x4: {
    circuit: 'bare',
    game: '4,4,4',
    guide: 'Four in a row on 4×4, with a bare Uno. Type a cell in the Serial Monitor.',
    hint: 'b3, demo, help',
  },
  Serial5x5: {
    circuit: 'bare',
    game: '5,5,4',
    guide:
      'Four in a row on 5×5, played perfectly in 2 KB of RAM. Type a cell in the Serial Monitor.',
    hint: 'c3, demo, help',
  },
  Minimal: {
    circuit: 'bare',
    guide:
      'An unbeatable opponent in thirty lines. Type a cell, such as b2, or 1 to 9 as on a phone’s keypad, and it answers with its own.',
    hint: 'b2, 5',
  },
};

/** Whether a board that plays `game` may have LEDs, and so a wiring to set up. */
export const mayHaveLeds = (game?: string) =>
  Object.values(ABOUT).some((about) => about.game === game && /leds|matrix/.test(about.circuit));

/** The game of the sketches whose board has that size. */
export function gameOfSize({ columns, rows }: { columns: number; rows: number }) {
  return Object.values(ABOUT).find(({ game }) => game?.startsWith(`${columns},${rows},`))?.game;
}
