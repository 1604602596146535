// The page's figures, measured in Chromium against `oxo serve`.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { button, type Page, tab, test } from '../../web/tests/fixtures.ts';
import { askNative } from '../../web/tests/machine.ts';
import { askWebAssembly, recordOf } from './page_engine.mts';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const sorted = (numbers: number[]) => [...numbers].sort((a, b) => a - b);
const spread = (all: number[]) =>
  `median ${sorted(all)[all.length >> 1]?.toFixed(0)} ms, worst ${Math.max(...all).toFixed(0)} ms`;

/** Everything that the first view fetches, each file through gzip at its default level. */
async function weigh(page: Page, address: string) {
  const fetched = new Set<string>();
  page.context().on('request', (request) => fetched.add(request.url().split('#')[0] ?? ''));
  await page.goto(`${address}#v=1&o=human&verdicts=1`);
  await page.locator('.verdict').first().waitFor();
  fetched.add(await page.locator('link[rel=icon]').evaluate((icon: HTMLLinkElement) => icon.href));

  const sizes: number[] = [];
  for (const url of [...fetched].filter((name) => !name.startsWith('blob:'))) {
    const size = gzipSync(await (await fetch(url)).arrayBuffer()).length / 1000;
    console.log(`  ${size.toFixed(1).padStart(6)} KB  /${url.slice(address.length)}`);
    sizes.push(size);
  }
  console.log(`First view: ${sum(sizes).toFixed(0)} KB compressed`);
}

/** Runs in the page: the time from the next click to the end of the frame that has its verdicts. */
function timeNextClick(verdicts: number): Promise<number> {
  return new Promise((resolve) => {
    const watch = ({ timeStamp }: MouseEvent) => {
      const check = () => {
        if (document.querySelectorAll('.verdict').length !== verdicts) requestAnimationFrame(check);
        else setTimeout(() => resolve(performance.now() - timeStamp));
      };
      requestAnimationFrame(check);
    };
    addEventListener('click', watch, { once: true, capture: true });
  });
}

async function timeVerdicts(page: Page, pauseMs: number) {
  const games = [
    'b2 a1 c3 a3 a2 c2',
    'a1 b2 c3 b1 b3 a3',
    'b1 a1 a2 b2 c3 c1',
    'c3 c2 b2 a1 b3 a3',
    'a2 c2 b2 a1 b1 b3',
  ];
  const times: number[] = [];
  const costs: number[] = [];
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  for (const game of games) {
    await page.reload(); // So that first clicks, on a cold engine, count too.
    await page.locator('.verdict').first().waitFor();
    for (const [ply, move] of game.split(' ').entries()) {
      await page.waitForTimeout(pauseMs);
      const box = await page.locator(`[aria-label^="${move},"]`).boundingBox();
      if (!box) throw new Error(`${move} is not on the board`);
      const before = await busyMs();
      const timing = page.evaluate(timeNextClick, 8 - ply);
      await page.evaluate('0'); // The watcher is in place once this has run.
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      times.push(await timing);
      costs.push((await busyMs()) - before);
    }
    await page.getByText('New game').click();
    await page.waitForURL((url) => !url.hash.includes('moves'));
  }
  console.log(`Click to verdicts on 3×3, ${times.length} times, after pauses of ${pauseMs} ms:`);
  console.log(`  processor time: ${spread(costs)}\n  wall time: ${spread(times)}`);
}

/** The processor time of the programs that this one has run, which Linux counts in hundredths. */
function childSeconds(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1]?.split(' ') ?? [];
  return sum(fields.slice(13, 15).map(Number)) / 100;
}

/** The processor time of the processes that run pages and their workers. */
async function rendererSeconds(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  if (!session) throw new Error('the page has no browser');
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return sum(processInfo.filter(({ type }) => type === 'renderer').map(({ cpuTime }) => cpuTime));
}

/** Both sides have one thread, 64 MiB and no book. Each side's best of three runs counts. */
async function compareSolvers(page: Page, file: string) {
  const cases = readFileSync(file, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(' '));
  const starts = cases.map(([moves]) => moves ?? '');
  const questions = starts.map((start) => ({
    ask: 'solve' as const,
    ...recordOf('connect4', start),
  }));
  const command = 'solve --game connect4 --threads 1 --memory 64 --no-book'.split(' ');

  let [native, wasm] = [Infinity, Infinity];
  for (let round = 0; round < 3; round++) {
    const nativeBefore = childSeconds();
    askNative(command, starts);
    native = Math.min(native, childSeconds() - nativeBefore);

    const wasmBefore = await rendererSeconds(page);
    const answers = await askWebAssembly(page, questions);
    wasm = Math.min(wasm, (await rendererSeconds(page)) - wasmBefore);
    const wrong = answers.filter(({ score }, index) => score !== Number(cases[index]?.[1]));
    if (wrong.length > 0) throw new Error(`WebAssembly gave ${wrong.length} wrong scores`);
  }
  const ratio = (wasm / native).toFixed(2);
  console.log(`L2_R2: WebAssembly ${wasm.toFixed(2)} s, native ${native.toFixed(2)} s, ${ratio}×`);
}

/** Connect Four games between levels 2 and 4, each reviewed in a fresh page. */
async function timeReviews(page: Page, site: string, games: number) {
  const [firsts, wholes] = [[] as number[], [] as number[]];
  let unjudged = 0;
  for (let game = 0; game < games; game++) {
    const moves: string[] = [];
    for (;;) {
      const level = (moves.length + game) % 2 ? '4' : '2';
      const command = ['move', '--game=connect4', `--level=${level}`, `--seed=${game}`];
      const { result } =
        askNative(['solve', '--game=connect4', '--time=0'], [moves.join(' ') || 'start'])[0] ?? {};
      if (result) break;
      moves.push(String(askNative(command, [moves.join(' ') || 'start'])[0]?.move));
    }
    await page.goto('about:blank');
    await page.goto(`${site}#v=1&game=connect4&o=human&moves=${moves}`);
    await page.locator('.review').waitFor();
    const began = performance.now();
    await page.waitForFunction(() => document.querySelector('.mistakes, .chart'));
    firsts.push(performance.now() - began);
    await page.waitForFunction(() => document.querySelector('.chart'));
    wholes.push(performance.now() - began);
    unjudged += await page.getByText('Look longer').count();
  }
  console.log(`Reviews of ${games} games, ${unjudged} with an unjudged move:`);
  console.log(`  first lesson: ${spread(firsts)}\n  all: ${spread(wholes)}`);
}

/** Runs in the page: how long the Arduino view next says that it is restoring a game. */
function timeNextRestoring(): Promise<number> {
  return new Promise((resolve) => {
    let began: number | undefined;
    new MutationObserver((_, observer) => {
      if (document.querySelector('[data-restoring]')) began ??= performance.now();
      else if (began !== undefined) {
        observer.disconnect();
        resolve(performance.now() - began);
      }
    }).observe(document, { attributes: true, childList: true, subtree: true });
  });
}

/** The simulated Uno gets a Connect Four game of 39 moves at a reload, and again after Undos. */
async function timeRestoring(page: Page, site: string, rounds: number) {
  const columns = [...'abababbababacdcdcddcdcdcefefeffefefeggg'];
  const moves = columns.map(
    (column, ply) => column + columns.slice(0, ply + 1).filter((other) => other === column).length,
  );
  const link = `#v=1&view=arduino&sketch=ConnectFour&game=connect4&moves=${moves}&x=perfect&o=human`;
  const [opened, undone, costs] = [[] as number[], [] as number[], [] as number[]];
  await page.addInitScript(`window.restoring = (${timeNextRestoring})()`);
  for (let round = 0; round < rounds; round++) {
    await page.goto(site + link);
    await page.reload();
    opened.push(await page.evaluate<number>('window.restoring'));
    await tab(page, 'Play').click();
    for (let times = 0; times < 3; times++) await button(page, 'Undo').click();
    const timing = page.evaluate(timeNextRestoring);
    const before = await rendererSeconds(page);
    await tab(page, 'Arduino').click();
    undone.push(await timing);
    costs.push(1000 * ((await rendererSeconds(page)) - before));
  }
  console.log(`Restoring Connect Four on the simulated Uno, ${rounds} times:`);
  console.log(`  after a reload, wall time: ${spread(opened)}`);
  console.log(`  after three Undos, wall time: ${spread(undone)}`);
  console.log(`  the same, processor time: ${spread(costs)}`);
}

test('reviews', ({ page, site }) => timeReviews(page, site, 20));

test('restoring', ({ page, site }) => timeRestoring(page, site, 10));

test('figures', async ({ page, site }) => {
  await weigh(page, site);
  for (const pauseMs of [0, 500]) await timeVerdicts(page, pauseMs);
  const data = process.env.OXO_DATA;
  if (data) await compareSolvers(page, `${data}/connect4/Test_L2_R2`);
  else console.log('L2_R2: skipped, as OXO_DATA is not set');
});
