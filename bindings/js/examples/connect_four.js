// A whole game of Connect Four in the terminal. Usage: node connect_four.js [LEVEL]

import { createInterface } from 'node:readline';
import { createSolver, OxoError } from 'oxo-engine';

const level = process.argv[2] ?? 3;
const solver = await createSolver();
let position = await solver.position({ game: 'connect4' });

function show() {
  const rows = String(position).split('/');
  console.log(`${rows.map((row) => [...row].join(' ')).join('\n')}\n1 2 3 4 5 6 7\n`);
}

show();
for await (const line of createInterface({ input: process.stdin })) {
  try {
    position = position.play(line);
  } catch (error) {
    if (!(error instanceof OxoError)) throw error;
    console.log(error.message);
    continue;
  }
  if (!position.result) {
    const { move } = await solver.move({ position, level, vary: true });
    position = position.play(move);
  }
  show();
  if (position.result) break;
}

if (position.result === 'draw') console.log('A draw.');
else if (position.result)
  console.log(`${position.result} wins on ${position.winningCells.join(' ')}.`);
process.stdin.destroy();
