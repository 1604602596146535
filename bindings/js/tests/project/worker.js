import { createSolver } from './node_modules/oxo-engine/browser.js';

const solver = await createSolver();
postMessage((await solver.solve({ game: 'connect4' })).plies);
