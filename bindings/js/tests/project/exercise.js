// What must hold in Node and in a browser alike.

function same(found, wanted) {
  if (found !== wanted) throw new Error(`${found} is not ${wanted}`);
}

const failureOf = (promise) => promise.then(JSON.stringify, (error) => error);

const ENDLESS = { game: '9,9,5,gravity' };

const REFUSED = [
  ['invalid_argument', '4453'],
  ['invalid_argument', null],
  ['invalid_argument', { time: 1 }],
  ['invalid_argument', { position: 4453 }],
  ['invalid_argument', { seconds: Number.NaN }],
  ['invalid_argument', { seed: -1 }],
  ['invalid_argument', { level: 'godlike' }],
  ['bad_notation', { game: '\ud800' }],
  ['bad_notation', { position: 'b2\0a1' }],
  ['bad_notation', { position: new Uint8Array(20 << 20) }],
  ['needs_columns0', { game: 'connect4', position: [0, 3, 0, 2] }],
  ['wrong_size', { position: 'x.../..../..../....' }],
  ['illegal_move', { position: 'b2 b2' }],
  ['impossible_position', { position: 'xxx/.../...' }],
  ['game_over', { position: 'xxx/oo./...' }],
];

async function exercisePositions(solver) {
  const start = await solver.position({ position: 'a1 a2 b2 a3' });
  const won = start.play('c3');
  same(`${start.result} ${start.turn} ${start.moves.length} ${start.at('b2')}`, 'null x 5 x');
  same(`${won.result} ${[...won.winningCells].sort()} ${won.moves.length}`, 'x a1,b2,c3 0');
  same((await failureOf((async () => start.play('a1'))())).code, 'illegal_move');
  same((await solver.move({ position: start })).move, 'c3');

  const left = await solver.position({ game: 'connect4', position: '12', turn: 'o' });
  const right = await solver.position({ game: 'connect4', position: '76', turn: 'o' });
  same(`${left.canonical()}`, `${right.canonical()}`);
  const restored = await solver.position({ position: JSON.parse(JSON.stringify(left)) });
  same(`${restored.game} ${restored.turn} ${restored}`, `${left.game} o ${left}`);

  const openings = await Promise.all(Array.from({ length: 30 }, () => solver.move({ vary: true })));
  same(new Set(openings.map(({ move }) => move)).size > 1, true);
}

export async function exercise({ createSolver, OxoError }) {
  const solver = await createSolver();
  await exercisePositions(solver);
  for (const [code, query] of REFUSED) {
    const error = await failureOf(solver.move(query));
    same(
      error instanceof OxoError ? `${error.code}: ${error.message}` : error,
      `${code}: ${error.message}`,
    );
  }
  const ambiguous = await failureOf(solver.solve({ game: 'gomoku', position: '12,3 11,4' }));
  same(ambiguous.message.endsWith('pass notation: "xy"'), true);

  const rows = JSON.parse('[[1, null, 0], [0, -1, 0], [0, 0, 0]]');
  same((await solver.solve({ position: rows })).position, 'x../.o./...');
  const sgf = Uint8Array.from('(;SZ[9]C[\xe9];B[ee])', (byte) => byte.charCodeAt(0));
  const saved = await solver.solve({ position: sgf, seconds: 0.01 });
  same(`${saved.game} ${saved.value}`, '9,9,5 unknown');

  // Only the default limit ends this.
  same((await solver.move(ENDLESS)).proved, false);

  // The signal's timer runs only if the search leaves this thread free.
  const signal = AbortSignal.timeout(200);
  const aborted = [
    solver.analyze({ ...ENDLESS, seconds: Infinity, signal }),
    solver.solve({ signal }),
  ];
  const next = solver.solve({ game: 'connect4' });
  for (const error of await Promise.all(aborted.map(failureOf))) same(error, signal.reason);
  same((await next).plies, 41);
  same(await failureOf(solver.solve({ signal })), signal.reason);

  const impatient = AbortSignal.timeout(200);
  const endless = { game: 'gomoku', position: 'h8', seconds: Infinity, signal: impatient };
  same(await failureOf(solver.explain(endless)), impatient.reason);
  same((await solver.solve()).value, 'draw');

  const unanswered = [solver.solve(ENDLESS), solver.solve()].map(failureOf);
  await new Promise((resolve) => setTimeout(resolve));
  solver.close();
  solver.close();
  for (const error of [...unanswered, failureOf(solver.solve())])
    same((await error).code, 'closed');
  return 'done';
}
