// The page starts, or says why, and then needs no network.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Route } from '@playwright/test';
import { button, cell, choose, expect, type Page, playMoves, tab, test } from './fixtures.ts';
import { host } from './host.ts';
import { BUILD } from './machine.ts';

const SITE = `${BUILD}/web`;

test.use({ expectsErrors: true });

test('it says why it cannot start', async ({ page }) => {
  const alert = page.getByRole('alert');
  await page.goto(`file://${SITE}/index.html`);
  await expect(alert).toContainText('will not run it from a file');

  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto('');
  await expect(alert).toContainText('.wasm could not be loaded');

  await page.route('**/*.js', async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: 'text/plain' }),
  );
  await page.reload();
  await expect(alert).toContainText('sends scripts as text/plain');

  await page.addInitScript('delete window.WebAssembly');
  await page.reload();
  await expect(alert).toContainText('has no WebAssembly');
});

test('the styles use nothing that Safari 16.4 lacks, and the licences are whole', () => {
  const sheets = readdirSync(`${SITE}/assets`).filter((name) => name.endsWith('.css'));
  const styles = sheets.map((name) => readFileSync(`${SITE}/assets/${name}`, 'utf8')).join('');
  expect(styles).not.toMatch(/light-dark\(|&/);
  expect(styles).toContain('-webkit-user-select');

  const licences = readFileSync(`${SITE}/licences.txt`, 'utf8');
  expect(licences).not.toContain('is not on the machine');
  for (const name of [
    'Arduino core',
    'avr-libc',
    'wasi-libc',
    'libc++',
    'nlohmann-json',
    'CLI11',
    'preact',
    'workbox',
  ]) {
    expect(licences).toContain(name);
  }
});

test('a book that does not come holds up no level', async ({ page }) => {
  const held: Route[] = [];
  await page.route('**/connect4.book', (route) => held.push(route));
  await page.goto('#v=1&game=connect4&o=easy');
  await playMoves(page, 'd1');
  await expect(page).toHaveURL(/engine=2/);
  await expect(page.getByRole('alert')).toContainText('without its opening book');
  await held[0]?.continue();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a game goes on when the network goes, even with nothing stored', async ({
  page,
  context,
}) => {
  await page.goto('#v=1&game=connect4&o=easy');
  await playMoves(page, 'd1');
  await expect(page).toHaveURL(/engine=2/);
  await context.setOffline(true);
  await page.getByRole('switch', { name: 'Verdicts' }).click();
  await cell(page, 'a6').click();
  await expect(page).toHaveURL(/engine=2,4/);
  await expect(page.locator('.verdict')).toHaveCount(7);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [name, script] of [
  ['cannot be fetched', undefined],
  ['crashes', 'throw new Error("broken")'],
] as const) {
  test(`a worker that ${name} gives a message that stays, and the game goes on`, async ({
    page,
  }) => {
    await page.route('**/browser_worker-*.js', (route) =>
      script ? route.fulfill({ body: script }) : route.abort(),
    );
    await page.goto('#v=1&game=4,4,4');
    await playMoves(page, 'b2');
    await expect(button(page, 'Play on from here')).toBeVisible();
    await choose(page, 'You play', 'Both');
    await playMoves(page, 'c3 a1');
    await expect(page.getByRole('alert')).toContainText('Your game is kept');
    await expect(page.getByRole('alert')).toBeInViewport();
  });
}

test('the message goes once the engine can search again', async ({ page }) => {
  await page.route('**/browser_worker-*.js', (route) => route.abort());
  await page.goto('#v=1&game=4,4,4&o=easy&moves=b2&verdicts=1');
  await expect(page.getByRole('alert')).toContainText('The engine cannot search');
  await button(page, 'Play on from here').waitFor();
  await page.unrouteAll();
  await button(page, 'Play on from here').click();
  await expect(page).toHaveURL(/engine=2/);
  await expect(page.getByText('The engine cannot search')).toHaveCount(0);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  async function visit(page: Page) {
    const site = await host();
    await page.goto(`${site.address}#v=1&moves=b2,a1`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return site;
  }

  test('it can be installed, and all of it works with its host gone', async ({ page, context }) => {
    const { address, stop } = await visit(page);
    const browser = await context.newCDPSession(page);
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    stop();

    await page.goto('about:blank');
    await page.goto(`${address}#resume`);
    await expect(cell(page, 'a1')).toHaveAccessibleName('a1, O, last move');
    await page.goto(`${address}#v=1&game=connect4&verdicts=1`);
    await expect(cell(page, 'd1')).toHaveAccessibleName('d1, empty, wins in 21');
    await tab(page, 'Tree').click();
    await expect(button(page, /^The root/)).toBeVisible();
    await tab(page, 'Arduino').click();
    await expect(page.getByRole('log')).toContainText('ready');
    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Oxo.zip' }).click();
    expect(await (await downloading).failure()).toBeNull();
    await page.getByRole('link', { name: 'The build guide' }).click();
    await expect(page.getByRole('heading', { name: 'The LED board' })).toBeInViewport();
  });

  test('a new release arrives whole or not at all', async ({ page }) => {
    const { read, changed, stop } = await visit(page);
    const hashOf = (text: string | Buffer) => createHash('sha256').update(text).digest('base64');
    const newPage = String(read('index.html')).replace('<html', '<html data-new');
    const newWorker = String(read('service_worker.js')).replaceAll(
      hashOf(read('index.html')),
      hashOf(newPage),
    );
    const update = () =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        if (worker) await new Promise((resolve) => worker.addEventListener('statechange', resolve));
        return registration.waiting !== null;
      });

    changed.set('service_worker.js', newWorker); // The host is halfway through its upload.
    expect(await update()).toBe(false);
    changed.set('index.html', newPage);
    expect(await update()).toBe(true);
    await page.reload();
    await expect(page.locator('html:not([data-new])')).toBeAttached();
    await button(page, 'Update').click();
    await expect(page.locator('html[data-new]')).toBeAttached();
    await expect(cell(page, 'a1')).toHaveAccessibleName('a1, O, last move');
    stop();
  });
});
