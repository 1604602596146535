// The package as its users get it: installed from its tarball, in a folder outside the checkout.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '../../../web/tests/fixtures.ts';
import { host } from '../../../web/tests/host.ts';
import { askNative, BUILD } from '../../../web/tests/machine.ts';

let project: string;

const run = (program: string, args: string[], input = '') =>
  execFileSync(program, args, { cwd: project, input, encoding: 'utf8', timeout: 200_000 });

const runScript = (script: string, input?: string) =>
  run('node', ['--input-type=module', '--eval', script], input);

test.beforeAll(() => {
  project = mkdtempSync(`${tmpdir()}/oxo é `);
  cpSync(fileURLToPath(new URL('project', import.meta.url)), project, { recursive: true });
  const tarball = readdirSync(`${BUILD}/js`).find((name) => name.endsWith('.tgz'));
  run('npm', ['install', '--offline', '--no-audit', `${BUILD}/js/${tarball}`]);
});

test.afterAll(() => rmSync(project, { recursive: true }));

// Between them these reach each solver, on boards of up to 32, 64 and more cells, and the book.
const POSITIONS = {
  '3,3,3': ['start', 'b2 b3', 'ox./o.x/x.o', 'o:a1 b2 c3', 'xxx/oo./...'],
  '4,3,3': ['start', 'a1 b2'],
  '4,3,3,exact': ['start', 'a1 a2 b1 b2 d1 d3'],
  '4,4,4': ['start', 'a1 b2 c3 d1'],
  '5,5,4': ['c3 a1 b3 d3 c2 c4 b2 a2', 'c3 b2 c2 c4 d3 b3 b4 b1 a5 d2'],
  '5,4,4,gravity': ['start', '3324'],
  '7,6,4,gravity': ['start', '44444433533355', '3434561217655643'],
  '9,7,4,gravity': ['1111111222222244444443333333555555577'],
};

type Case = [command: string, options: Record<string, string | number | boolean>, string[]];

const CASES: Case[] = [
  ...Object.entries(POSITIONS).map(([game, all]): Case => ['analyze', { game, seconds: 600 }, all]),
  ['analyze', { game: '4,4,3', weak: true }, ['a1 b2']],
  ['solve', { game: 'connect4' }, ['4453']],
  ['solve', { game: 'connect4', notation: 'columns0', turn: 'o', weak: true }, ['0 3 0 2']],
  ['solve', {}, ['https://connect4.gamesolver.org/?pos=4455']],
  ['move', {}, ['start', '.x./.o./oxx']],
  ['move', { game: 'connect4', level: 'hard', seed: 7, seconds: 600 }, ['4453', '1']],
  ['move', { game: 'gomoku', level: 'easy', seed: 2 ** 40, notation: 'xy' }, ['7,7 8,8']],
];

test('Node gets the command’s answers, and exits without a close', () => {
  // The effort, and which of the best lines is found, depend on the table's size.
  const steady = (answer: Record<string, unknown>) =>
    Object.entries(answer).map(([name, value]) =>
      ['nodes', 'seconds', 'line'].includes(name) ? [name, typeof value] : [name, value],
    );
  const expected = CASES.flatMap(([command, options, positions]) => {
    const flags = Object.entries(options).flatMap(([name, value]) => [
      name === 'seconds' ? '--time' : `--${name}`,
      ...(value === true ? [] : [String(value)]),
    ]);
    return askNative([command, ...flags], positions);
  });
  const answers = JSON.parse(run('node', ['answer.js'], JSON.stringify(CASES)));
  expect(answers.map(steady)).toEqual(expected.map(steady));
  expect(JSON.stringify(expected)).not.toContain('unknown');
});

test('the example plays a whole game, and a bad move loses nothing', () => {
  cpSync(new URL('../examples/connect_four.js', import.meta.url), `${project}/connect_four.js`);
  const printed = run('node', ['connect_four.js', 'perfect'], `9\n${'1\n2\n7\n'.repeat(9)}`);
  expect(printed).toMatch(/'9' is not a move.*\no wins on( [a-g][1-6]){4,}\.\n$/s);
});

test('errors, limits, aborting and closing, in Node', () => {
  expect(
    runScript(`
      import * as oxo from 'oxo-engine';
      import { exercise } from './exercise.js';
      console.log(await exercise(oxo));`),
  ).toBe('done\n');
});

test.describe('in a browser', () => {
  test.use({ expectsErrors: true }); // It has a host of its own.

  test('the same, in a plain page with no bundler, and in its worker', async ({ page }) => {
    const { address, stop } = await host(project);
    await page.goto(address);
    await expect(page.locator('output')).not.toBeEmpty();
    expect(await page.locator('output').textContent()).toBe('done');
    const fromWorker = await page.evaluate(() => {
      const worker = new Worker('worker.js', { type: 'module' });
      return new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
      });
    });
    expect(fromWorker).toBe(41);
    stop();
  });
});

test('its types hold, for Node and for a bundler', () => {
  const tsc = [resolve('node_modules/.bin/tsc'), '--strict', '--noEmit', 'typed.ts'];
  for (const module of ['nodenext', 'preserve']) {
    expect(run('node', [...tsc, '--module', module])).toBe('');
  }
});
