import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, cell, expect, expectAccessible, test } from './fixtures.ts';
import { BUILD } from './machine.ts';

async function type(page: Page, line: string) {
  await page.getByRole('textbox').fill(line);
  await button(page, 'Send').click();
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

test('the serial sketches play, and their files download', async ({ page }) => {
  await page.goto('#v=1&view=arduino&sketch=Minimal');
  await type(page, '1');
  await expect(page.getByRole('log')).toContainText('5');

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

test('a damaged .hex is reported', async ({ page }) => {
  await page.route('**/LedBoard.hex', (route) => route.fulfill({ body: ':100000000C94' }));
  await page.goto('#v=1&view=arduino');
  await expect(page.getByRole('alert')).toContainText('.hex file is damaged');
});
