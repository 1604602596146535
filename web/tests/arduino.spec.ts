import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, cell, expect, expectAccessible, holdWorkers, tab, test } from './fixtures.ts';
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
  await expect(page.getByRole('status')).toHaveText(
    (await lines(/^result x$/).isVisible())
      ? 'Blue wins: the Uno has won. Any button starts a new game.'
      : 'A draw. Any button starts a new game.',
  );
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
  await expect(page.getByRole('progressbar', { name: 'Held' })).toBeVisible();
  await expect(page.getByRole('status')).toHaveText('Keep holding for the levels.');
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

const relation = (page: Page) => page.locator('.relation');

test('the Uno takes over a game from Play, and a position that O began', async ({ page }) => {
  await page.goto('#v=1&view=arduino&moves=a1,a2,b2&engine=2&o=7');
  await expect(page).toHaveURL(/moves=a1,a2,b2,c3&engine=2,4&o=7$/);
  await expect(relation(page)).toContainText('The level is hard. This game is also');
  await expectAgreement(page, 4);

  await page.goto('#v=1&view=arduino&start=o:o../.x./...&x=perfect&o=human');
  await expect(cell(page, 'a3')).toHaveAccessibleName('a3, red');
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, blue');
  await cell(page, 'b3').click();
  await expect(page).toHaveURL(/start=o:.*&moves=b3,c3&engine=2&x=perfect&o=human/);
  for (const turns of ['undone=2', 'uno=human']) {
    await type(page, 'undo');
    await expect(page).toHaveURL(new RegExp(turns));
  }
  await button(page, 'Bring back the game before').click();
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, blue');
});

test('a look at the Uno loses no move, and no game of another kind', async ({ page }) => {
  const undone = '#v=1&view=arduino&moves=a1,a2,b1&undone=2&engine=2';
  await page.goto(undone);
  await expect(relation(page)).toContainText('get the Uno’s move once you answer it');
  await expect(page).toHaveURL(undone);
  await cell(page, 'c3').click();
  await expect(page).toHaveURL(/moves=a1,b2,c3,..&engine=2,4/);
  await button(page, 'Bring back the game before').click();
  await expect(page).toHaveURL(undone);

  for (const [game, words] of [
    ['game=4,4,4&moves=a1', 'another kind of game'],
    ['start=o:xxx/.../.oo', 'no order of moves'],
  ] as const) {
    await page.goto(`#v=1&view=arduino&${game}`);
    await page.reload();
    await expect(relation(page)).toContainText(words);
    await expect(button(page, /, free$/)).toHaveCount(8);
    await expect(page).toHaveURL(`#v=1&view=arduino&${game}`);
  }
});

test('a typed position becomes the page’s game at go', async ({ page }) => {
  await page.goto('#v=1&view=arduino&sketch=Serial4x4');
  await expect(page.getByRole('log')).toContainText('ready');
  for (const line of ['edit', 'a1', 'a4', 'b1']) await type(page, line);
  await expect(page.getByRole('log')).toContainText('put b1');
  await expect(page).not.toHaveURL(/moves/);
  await type(page, 'go arduino');
  await expect(page).toHaveURL(/game=4,4,4&moves=a1,a4,b1,..&engine=4&loaded=3/);
});

test('while Connect Four is restored it says so, is unlit, and takes no press', async ({
  page,
}) => {
  const moves = 'd1,d2,d3,d4,d5,c1,c2,c3,c4';
  await page.goto(
    `#v=1&view=arduino&game=connect4&moves=${moves}&engine=1,3,5,7,9&x=perfect&o=human&sketch=ConnectFour`,
  );
  const [status, matrix] = [page.getByRole('status'), page.locator('.matrix')];
  const discs = async () => (await matrix.getAttribute('aria-label'))?.match(/red|blue/g)?.length;
  await expect(status).toHaveText(/^You are red/);
  expect(await discs()).toBe(9);

  await tab(page, 'Play').click();
  for (let times = 0; times < 3; times++) await button(page, 'Undo').click();
  const release = await holdWorkers(page);
  await tab(page, 'Arduino').click();
  await expect(status).toHaveText('Restoring the game…');
  await expect(matrix).toHaveAccessibleName('Unlit');
  await button(page, 'Drop').press('Enter');
  await type(page, '1');
  await release();
  await expect(status).toHaveText(/^You are red/);
  expect(await discs()).toBe(3);

  await expect(page.getByRole('textbox')).toHaveValue('1');
  await page.getByRole('textbox').press('Enter');
  await expect(page).toHaveURL(/moves=d1,d2,d3,a1,..&/);
  await expect(page.getByRole('log').getByText(/^human /)).toHaveText(['human a1']);
});

test('a nearly full Connect Four is restored at the first try', async ({ page }) => {
  const heights: Record<string, number> = {};
  const moves = [...'abababbababacdcdcddcdcdcefefeffefefeggg'].map((column) => {
    heights[column] = (heights[column] ?? 0) + 1;
    return column + heights[column];
  });
  const sides = 'x=perfect&o=human&sketch=ConnectFour';
  await page.goto(`#v=1&view=arduino&game=connect4&moves=${moves}&${sides}`);
  await expect(page.getByRole('status')).toHaveText(/^You are red/);
  await expect(page.getByRole('log').getByText(/^(edit|put|go)/)).toHaveText([
    'edit',
    ...moves.map((move) => `put ${move}`),
    'go human',
  ]);
});

test('after a set-up with the rows in another order, the menu and the link are right', async ({
  page,
}) => {
  await page.goto('#v=1&view=arduino');
  await expect(button(page, /, free$/)).toHaveCount(8);
  const [status, pushes] = [page.getByRole('status'), page.locator('.push')];
  await button(page, 'Set up the wiring').click();
  for (const [step, push] of [3, 4, 5, 6, 7, 8, 0, 1, 2].entries()) {
    await expect(status).toContainText(`press button ${step + 1} of 9`);
    await pushes.nth(push).press('Enter');
  }
  for (const push of await pushes.all()) {
    await expect(push).toHaveAccessibleName(/white/);
    await push.press('Enter');
  }
  await expect(pushes.first()).toHaveAccessibleName(/^a1, (free|blue)/);
  await button(page, /, blue$/).focus();
  await page.keyboard.down('Space');
  await expect(status).toContainText('The level is perfect.');
  await page.keyboard.up('Space');
  await button(page, 'b3, medium').click();
  await expect(status).toContainText('The level is medium.');
  await button(page, 'a1, you start').click();
  await cell(page, 'c1').and(button(page, /free/)).click();
  await expect(page).toHaveURL(/moves=c1,..&engine=2&o=medium&uno=human,medium,\d+$/);
  await page.reload();
  await expectAgreement(page, 2);
});

test('at 360 px the monitor shows all of a move’s ratings', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#v=1&view=arduino');
  const log = page.getByRole('log');
  for (const [line, ratings] of [
    ['new arduino', 9],
    ['a3', 8],
  ] as const) {
    await expect(log).toContainText(/ready$/);
    if (line === 'a3') {
      await type(page, 'new human');
      await expect(button(page, /, free$/)).toHaveCount(9);
    }
    await type(page, line);
    await expect(log).toContainText(new RegExp(`> ${line}[^>]*move [^>]*ready$`));
    for (const rating of (await log.locator('.rating').all()).slice(-ratings)) {
      await expect(rating).toBeInViewport({ ratio: 0.95 });
    }
  }
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(log.getByText('ready').last()).toBeInViewport();
});

test('each load has luck of its own, and the set-up is put into words', async ({ page }) => {
  const openings = new Set();
  for (const luck of [0, 0.3]) {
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

test('the LCD asks its questions, shows the board, and keeps it through a reload', async ({
  page,
}) => {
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
  await expect(page).toHaveURL(/moves=c1,b2&engine=2/);
  await page.reload();
  await expect(screen).toHaveText(
    /^Your move, X a3.*cursor empty empty, empty O empty, empty empty X/,
  );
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
  await expect(page.getByRole('status')).toHaveText(/^Blue wins.* Drop starts a new game/);
});

test('the serial sketches play, and their files download', async ({ page }) => {
  await page.goto('#v=1&view=arduino&sketch=Minimal');
  await expect(page.getByRole('log')).toContainText('Type a cell');
  await type(page, 'b2');
  await expect(page.getByRole('log')).toContainText(/> b2[1379]$/);
  await type(page, 'b2');
  await expect(page.getByRole('log')).toContainText('> b2Type a free cell');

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
  await expect(lines(/^(put|go) /)).toHaveText(['put c3', `put ${reply}`, 'go human']);
});

test('a damaged .hex is reported', async ({ page }) => {
  await page.route('**/LedBoard.hex', (route) => route.fulfill({ body: ':100000000C94' }));
  await page.goto('#v=1&view=arduino');
  await expect(page.getByRole('alert')).toContainText('.hex file is damaged');
});
