// The same questions, with default options, to the command, C, Python, JavaScript and the page.

import { execFileSync, spawnSync } from 'node:child_process';
import { button, expect, load, type Page, test } from './fixtures.ts';
import { BUILD, OXO } from './machine.ts';

type Question = [ask: string, game: string, position: string, level?: string];

interface Answer {
  code?: string;
  value?: string;
  moves?: { move: string; value: string }[];
  move?: string;
  reason?: string;
  mistakes?: { side: string; move: string }[];
  svg?: string;
}

const QUESTIONS: Question[] = [
  ['solve', '3,3,3', 'b2 b3'],
  ['solve', 'connect4', 'd1 d2 e1 e2 a1'],
  ['analyze', '3,3,3', 'a1 b2 c3'],
  ['analyze', 'connect4', 'd1 d2 e1 e2'],
  ['explain', 'connect4', 'd1 d2 e1 e2'],
  ['review', '3,3,3', 'a3 a2 b3 b2 a1'],
  ['move', '3,3,3', '', 'perfect'],
  ['move', 'connect4', '4453', '3'],
  ['move', 'gomoku', 'h8 i9', 'easy'],
  ['puzzle', 'connect4', ''],
  ['tree', '3,3,3', 'ox./o.x/x.o'],
  ['move', '3,3,3', 'xxx/oo./...', 'easy'],
  ['solve', 'connect4', '0302'],
  ['solve', '3,3,3', 'b2 b2'],
];

/** The part of an answer that every front end shows. */
function gist(ask: string, answer: Answer) {
  const parts: Record<string, unknown> = {
    solve: answer.value,
    analyze: answer.moves?.map(({ move, value }) => `${move} ${value}`).sort(),
    move: answer.move,
    review: answer.mistakes?.map(({ side, move }) => `${side.toUpperCase()}'s ${move}`),
    tree: answer.svg,
  };
  return answer.code ?? parts[ask] ?? answer.reason;
}

function printed(program: string, args: (string | undefined)[], input = ''): Answer {
  const env = { ...process.env, PYTHONPATH: `${BUILD}/python`, LD_LIBRARY_PATH: BUILD };
  const words = args.filter((word) => word !== undefined);
  const { stdout, stderr } = spawnSync(program, words, { encoding: 'utf8', env, input });
  return stdout.startsWith('{') ? JSON.parse(stdout) : { svg: stdout || stderr };
}

function askCommand([ask, game, position, level]: Question) {
  const seed = ['move', 'puzzle'].includes(ask) ? '--seed=7' : undefined;
  const options = [ask, `--game=${game}`, level && `--level=${level}`, seed];
  if (ask === 'tree') return printed(OXO, [...options, position, '--svg=-']);
  if (ask === 'puzzle') return printed(OXO, [...options, '--json']);
  return printed(OXO, [...options, '--json', '--batch'], position || 'start');
}

/** The page draws its own seeds, so it is asked only what needs none. */
async function expectOfPage(page: Page, [ask, game, position]: Question, wanted: Answer) {
  await page.goto('about:blank');
  const moves = wanted.code ? '' : position.replaceAll(' ', ',');
  if (!['solve', 'analyze', 'explain', 'review'].includes(ask)) return;
  await page.goto(`/#v=1&game=${game}&moves=${moves}&o=human&verdicts=1`);
  if (wanted.code) {
    await load(page, position);
    await expect(page.getByRole('alert')).toContainText(`${wanted.reason}`, { ignoreCase: true });
    return;
  }
  await expect(page.getByText('With perfect play')).toBeVisible();
  const marked = page.locator('button[data-value]');
  const values = await marked.evaluateAll((all) => all.map((it) => it.getAttribute('data-value')));
  if (ask === 'solve') {
    expect(['win', 'draw', 'loss'].find((value) => values.includes(value))).toBe(wanted.value);
  } else if (ask === 'analyze') {
    expect(values.sort()).toEqual(wanted.moves?.map(({ value }) => value).sort());
  } else if (ask === 'explain') {
    await button(page, 'Why?').click();
    await expect(page.getByText(`${wanted.reason}`)).toBeVisible();
  } else {
    await button(page, 'Review the game so far').click();
    for (const mistake of gist(ask, wanted) as string[]) {
      await expect(page.getByRole('region', { name: 'Review' })).toContainText(mistake);
    }
  }
}

test('every front end gives the command’s answers', async ({ page }, { outputDir }) => {
  const program = `${outputDir}-ask`;
  const library = ['-I../api/include', `-L${BUILD}`, '-loxo'];
  execFileSync('cc', ['tests/front_ends/ask.c', '-o', program, ...library]);
  const { createSolver } = await import(`${BUILD}/js/package/node.js`);
  const solver = await createSolver();

  for (const question of QUESTIONS) {
    const [ask, game, position, level] = question;
    const command: Answer & { error?: string } = askCommand(question);
    const others = {
      c: printed(program, question),
      python: printed('python3', ['-B', 'tests/front_ends/ask.py', ...question]),
      javascript: await solver[ask]({ game, position, level, seed: 7 }).catch(Object),
    };
    expect(gist(ask, command), `${question}`).toBeTruthy();
    for (const [name, answer] of Object.entries(others)) {
      expect(gist(ask, answer), `${question} in ${name}`).toEqual(gist(ask, command));
    }
    await expectOfPage(page, question, { reason: command.error?.split(';')[0], ...command });
  }
  solver.close();
});
