import { CONNECT_FOUR, TIC_TAC_TOE } from 'oxo-engine/internal';

/** The games that the page offers by name. */
export const GAMES = [
  [TIC_TAC_TOE, 'Tic-tac-toe'],
  ['4,4,4', '4×4'],
  ['5,5,4', '5×5'],
  [CONNECT_FOUR, 'Connect Four'],
  ['8,7,4,gravity', '8×7 rack'],
  ['8,8,4,gravity', '8×8 rack'],
  ['9,7,4,gravity', '9×7 rack'],
  ['10,7,4,gravity', '10×7 rack'],
  ['15,15,5', 'Gomoku'],
  ['15,15,5,exact', 'Exactly five'],
  ['15,15,5,renju', 'Renju'],
] as const;
