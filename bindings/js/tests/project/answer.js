// Answers the cases on standard input, all asked at once, and never closes its solver.

import { readFileSync } from 'node:fs';
import { createSolver } from 'oxo-engine';

const solver = await createSolver();
const answers = JSON.parse(readFileSync(0, 'utf8')).flatMap(([command, options, positions]) =>
  positions.map((position) => solver[command]({ ...options, position })),
);
console.log(JSON.stringify(await Promise.all(answers)));
