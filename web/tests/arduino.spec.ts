import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, cell, expect, expectAccessible, tab, test } from './fixtures.ts';
import { BUILD } from './machine.ts';

async function type(page: Page, line: string) {
  await page.getByRole('textbox').fill(line);
  await page.getByRole('textbox').press('Enter');
}

test('a whole game on the LED board, by its buttons', async ({ page }) => {
  await page.goto('#v=1&view=arduino');
  const lines = (pattern: RegExp) => page.getByRole('log').getByText(pattern);

  for (let turn = 1; ; turn++) {
    await expect(lines(/^(ready|result)/)).toHaveCount(turn);
    if (await lines(/^result/).isVisible()) break;
    await expect(button(page, /, blue$/)).toHaveCount(turn);
    await button(page, /, free$/)
      .first()
      .press('Enter');
    await expect(lines(/^human /)).toHaveCount(turn);
  }
  await expect(lines(/^result (x|draw)$/)).toBeVisible();
  const moves = (await lines(/^(human|move) /).allTextContents()).map((line) => line.slice(-2));
  await expect(page).toHaveURL(new RegExp(`moves=${moves}&`));

  await button(page, 'Reset').click();
  await expect(lines(/^move /)).toHaveCount(Math.ceil(moves.length / 2) + 1);
  await expect(button(page, /, free$/)).toHaveCount(8);
  await expect(cell(page, moves[0] ?? '')).toHaveAccessibleName(/free/); // It opens elsewhere.
  await expectAccessible(page);
});

/** Waits for the human's turn after so many moves, with the same stones as the address has. */
async function expectAgreement(page: Page, stones: number) {
  await expect(button(page, /, free$/)).toHaveCount(9 - stones);
  await expect(async () => {
    const lit = button(page, /, (red|blue)$/);
    const cells = await lit.evaluateAll((all) => all.map((led) => led.ariaLabel?.slice(0, 2)));
    const moves = /moves=([^&]*)/.exec(page.url())?.[1]?.split(',') ?? [];
    expect(cells.sort()).toEqual(moves.sort());
  }).toPass({ timeout: 90_000 });
}

test('the board, the address and the other views agree', async ({ page }) => {
  await page.goto('#v=1&view=arduino');
  await expect(button(page, /, free$/)).toHaveCount(8);

  await button(page, /, blue$/).hover();
  await page.mouse.down();
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, perfect, chosen');
  await page.mouse.up();
  await button(page, 'c3, hard').click();
  await expect(page.getByRole('status')).toContainText('The level is hard.');
  await button(page, 'a1, you start').click();
  await expect(button(page, /, free$/)).toHaveCount(9);
  for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/moves=b2,..&engine=2&o=hard&/);
  await expectAgreement(page, 2);
  await button(page, /, free$/)
    .first()
    .click();
  await expectAgreement(page, 4);
  const address = page.url();

  await tab(page, 'Play').click();
  await expect(page.getByRole('status')).toContainText('X to move');
  await expect(page.getByRole('radio', { name: '5', exact: true })).toBeChecked();
  await page.goBack();
  await expectAgreement(page, 4);
  await page.reload();
  await expectAgreement(page, 4);
  await expect(page).toHaveURL(address);
  await page.goBack();
  await expectAgreement(page, 2);
});

test('the Uno leaves alone a game that it cannot take over', async ({ page }) => {
  const address = '#v=1&view=arduino&moves=a1,a2&engine=2&uno=human,perfect,7';
  await page.goto(address);
  await expect(page.getByText('The Uno would have answered otherwise')).toBeVisible();
  await expect(button(page, /, free$/)).toHaveCount(8);
  await expect(page).toHaveURL(address);
  await button(page, /, free$/)
    .first()
    .click();
  await expect(page).toHaveURL(/engine=1,3&x=perfect&o=human/);
  await button(page, 'Bring back the game before').click();
  await expect(page).toHaveURL(address);
});

test('each load has luck of its own, and the set-up is put into words', async ({ page }) => {
  const openings = new Set();
  for (const luck of [0, 0.5]) {
    await page.addInitScript(`Math.random = () => ${luck}`);
    await page.goto('about:blank');
    await page.goto('#v=1&view=arduino');
    openings.add(await button(page, /, blue$/).getAttribute('aria-label'));
  }
  expect(openings.size).toBe(2);

  await button(page, 'Set up the wiring').click();
  await expect(page.getByRole('log')).toContainText('> setup');
  for (const [index, push] of (await page.locator('.push').all()).entries()) {
    await expect(page.getByRole('status')).toContainText(`press button ${index + 1} of 9`);
    await push.press('Enter');
  }
  await expect(cell(page, 'a3')).toHaveAccessibleName('a3, white');
  await button(page, 'Cancel set-up').click();
  await expect(button(page, /, free$/)).toHaveCount(8);
});

test('it leads to a real build, with a whole guide on the site and in the .zip', async ({
  page,
}) => {
  await page.goto('#v=1&view=arduino&sketch=LcdBoard');
  await expect(page.getByRole('list', { name: 'Parts' })).toContainText('potentiometer');
  await expect(page.getByAltText(/^Wiring: RS is on pin 12/)).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
  await page.getByRole('link', { name: 'The build guide' }).click();
  await expect(page.getByRole('heading', { name: 'The LCD board' })).toBeInViewport();

  const unpacked = test.info().outputPath();
  execFileSync('cmake', ['-E', 'tar', 'xf', `${BUILD}/firmware/Oxo.zip`], { cwd: unpacked });
  const named = (file: string, pattern: RegExp) =>
    [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, name]) => name);
  for (const [folder, pattern] of [
    [`${unpacked}/Oxo`, /`([\w/-]+\.md)`/g],
    [`${unpacked}/Oxo/extras`, /\]\(([^#:)]+)[#)]/g],
    [`${BUILD}/web/guide`, /(?:href|src)="([^#:"]+)[#"]/g],
  ] as const) {
    const pages = readdirSync(folder).filter((name) => /\.(md|html)$/.test(name));
    const links = pages.flatMap((name) => named(`${folder}/${name}`, pattern));
    expect(links).not.toEqual([]);
    expect(links.filter((name) => !existsSync(`${folder}/${name}`))).toEqual([]);
  }
});

test('the LCD asks its questions and shows the board', async ({ page }) => {
  await page.goto('#v=1&view=arduino&sketch=LcdBoard');
  const screen = page.getByRole('status');
  for (const [shown, press] of [
    ['Level? perfect', 'Select'],
    ['Who starts? you', 'Select'],
    ['Your move, X a3', 'Back'],
    ['Your move, X c1', 'Select'],
  ] as const) {
    await expect(screen).toContainText(shown);
    await button(page, press).click();
  }
  await expect(screen).toContainText('cursor empty empty, empty O empty, empty empty X');
});

test('Connect Four plays by its buttons, and keeps its level and game through a reload', async ({
  page,
}) => {
  await page.goto('#v=1&view=arduino&sketch=ConnectFour');
  const [status, board] = [page.getByRole('status'), page.getByRole('img', { name: /^The board/ })];
  await expect(board).toHaveAccessibleName(/, free free free blue free free free$/);
  await expect(page.getByRole('list', { name: 'Parts' })).toContainText('8×8');

  await button(page, 'Right').focus();
  for (let column = 4; column < 8; column++) await page.keyboard.press('ArrowRight');
  await expect(status).toHaveText('Drop opens the menu.');
  for (const name of ['Drop', 'Left', 'Left', 'Right']) await button(page, name).press('Enter');
  await expect(status).toContainText('the level is medium. Right: you start.');
  await button(page, 'Drop').press('Enter');
  await expect(page).toHaveURL(/uno=human,medium/);
  await expect(status).toHaveText('You are red, over column 4.');

  await button(page, 'Left').click();
  await button(page, 'Drop').click();
  await expect(page).toHaveURL(/moves=c1,..&engine=2&o=medium/);
  await expectAccessible(page);
  const address = page.url();
  await page.reload();
  await expect(board).toHaveAccessibleName(/, \w+ \w+ red \w+ \w+ \w+ \w+$/);
  await expect(board).toHaveAccessibleName(/blue/);
  await expect(page).toHaveURL(address);
});

test('the Uno wins Connect Four, deep searches and all', async ({ page }) => {
  await page.goto('#v=1&view=arduino&sketch=ConnectFour');
  const turns = page.getByRole('log').getByText(/^(ready|result|game)/);
  for (const [turn, column] of [...'44322511776655'].entries()) {
    await expect(turns).toHaveCount(turn + 2);
    if ((await turns.last().textContent()) !== 'ready') break;
    await type(page, column);
  }
  await expect(turns.last()).toHaveText('result x');
});

test('the serial sketches play, and their files download', async ({ page }) => {
  await page.goto('#v=1&view=arduino&sketch=Minimal');
  await expect(page.getByRole('log')).toContainText('Type a cell');
  await type(page, 'b2');
  await expect(page.getByRole('log')).toContainText(/> b2[1379]$/);

  for (const sketch of ['Serial4x4', 'Serial5x5']) {
    await page.getByLabel(sketch).click();
    await expect(page.getByRole('log')).toContainText(`on ${sketch.slice(-3)}`);
    await expect(page.getByRole('log')).toContainText('ready');
    await type(page, 'b2');
    await expect(page).toHaveURL(new RegExp(`game=${sketch.at(-1)},.*moves=b2,..&engine=2`));
  }

  for (const name of ['Serial5x5.hex', 'Serial5x5.ino', 'Oxo.zip']) {
    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name }).click();
    const file = await downloading;
    expect(file.suggestedFilename()).toBe(name);
    expect(readFileSync(await file.path()).equals(readFileSync(`${BUILD}/firmware/${name}`))).toBe(
      true,
    );
  }
});

test('the Uno’s own undo takes the page along, and the game still survives a reload', async ({
  page,
}) => {
  await page.goto('#v=1&view=arduino&sketch=Serial4x4');
  const lines = (pattern: RegExp) => page.getByRole('log').getByText(pattern);
  await expect(lines(/^ready$/)).toHaveCount(1);
  for (const line of ['level medium', 'new human', 'b2']) await type(page, line);
  await expect(page).toHaveURL(/moves=b2,..&engine=2&o=medium/);
  await type(page, 'undo');
  await expect(page).toHaveURL(/undone=2/);
  await type(page, 'c3');
  await expect(page).toHaveURL(/moves=c3,..&engine=2/);
  const reply = /c3,(..)/.exec(page.url())?.[1];
  await page.reload();
  await expect(lines(/^(human|move) /)).toHaveText(['human c3', `move ${reply}`]);
});

test('a damaged .hex is reported', async ({ page }) => {
  await page.route('**/LedBoard.hex', (route) => route.fulfill({ body: ':100000000C94' }));
  await page.goto('#v=1&view=arduino');
  await expect(page.getByRole('alert')).toContainText('.hex file is damaged');
});
