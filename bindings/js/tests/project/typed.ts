import { type Analysis, createSolver, OxoError, type Value } from 'oxo-engine';

const solver = await createSolver();
export const value: Value = (await solver.solve({ game: 'connect4', position: [4, 4] })).value;
export const analysis: Analysis = await solver.analyze({ weak: true, turn: 'o' });
export const move: string = (await solver.move({ level: 'hard', seed: 7 })).move;
export const why: string = (await solver.puzzle({ game: 'connect4', moves: 3 })).reason;
await solver.move({ level: 8 });
export const isOver = (error: unknown) => error instanceof OxoError && error.code === 'game_over';

// @ts-expect-error: there is no such level.
await solver.move({ level: 'godlike' });
// @ts-expect-error: only an analysis has moves.
(await solver.solve()).moves;
solver.close();
