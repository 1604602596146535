import { CONNECT_FOUR, TIC_TAC_TOE } from 'oxo-engine/internal';
import type { Sketch, UnoStart } from '../link.ts';
import type { Circuit } from './messages.ts';

interface About {
  circuit: Circuit;
  /** Its wiring, among the pictures of the build guide. */
  picture?: string;
  /** For a sketch that speaks the serial protocol: its game, and who starts after a reset. */
  protocol?: { game: string; starter: UnoStart['starter'] };
  guide: string;
  /** What one might type. A sketch without it does not use the serial port. */
  hint?: string;
}

export const ABOUT: Record<Sketch, About> = {
  LedBoard: {
    circuit: 'leds',
    picture: 'arduino-led-board.svg',
    protocol: { game: TIC_TAC_TOE, starter: 'arduino' },
    guide:
      'Nine LEDs and nine buttons. The Arduino is blue and starts; you are red. Press the button of a free cell. Hold a taken one for two seconds to choose the level.',
    hint: 'b2, level easy, help',
  },
  LcdBoard: {
    circuit: 'lcd',
    picture: 'arduino-lcd-board.svg',
    guide:
      'A 16×2 display and three buttons. Back and Next move through the choices, and Select takes one. The Arduino looks each move up in a table.',
  },
  ConnectFour: {
    circuit: 'matrix',
    picture: 'arduino-connect-four.svg',
    protocol: { game: CONNECT_FOUR, starter: 'arduino' },
    guide:
      'An 8×8 matrix and three buttons. The Arduino is blue, and when it starts at the level perfect it wins every game. You are red. For the level and who starts, drop your disc on the green bar.',
    hint: '4, undo, new human, help',
  },
  Serial4x4: {
    circuit: 'bare',
    protocol: { game: '4,4,4', starter: 'human' },
    guide: 'Four in a row on 4×4, with a bare Uno. Type a cell in the Serial Monitor.',
    hint: 'b3, demo, help',
  },
  Serial5x5: {
    circuit: 'bare',
    protocol: { game: '5,5,4', starter: 'human' },
    guide:
      'Four in a row on 5×5, played perfectly in 2 KB of RAM. Type a cell in the Serial Monitor.',
    hint: 'c3, demo, help',
  },
  Minimal: {
    circuit: 'bare',
    guide:
      'An unbeatable opponent in twenty lines. Type a cell, such as b2, or 1 to 9 as on a phone’s keypad, and it answers with its own.',
    hint: 'b2, 5',
  },
};
