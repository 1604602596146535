// The engine never moves unasked, and nothing is lost silently.

import { button, cell, choose, expect, load, type Page, playMoves, tab, test } from './fixtures.ts';

const PLAY_ON = 'Play on from here';

/** Lets far more time pass than the engine's pause, and sees that it has not used it. */
async function expectWaiting(page: Page, stones: number) {
  await expect(button(page, PLAY_ON)).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(page.locator('.cell[data-stone]')).toHaveCount(stones);
}

test.beforeEach(({ page }) => page.clock.install());

test('a pasted position waits, through a reload, and Undo comes back to it', async ({ page }) => {
  await page.goto('');
  await load(page, 'B2, A1 c3');
  await expectWaiting(page, 3);
  await page.reload();
  await expectWaiting(page, 3);
  await button(page, PLAY_ON).click();
  await expect(page).toHaveURL(/moves=b2,a1,c3,..&engine=4/);
  await button(page, 'Undo').click();
  await expectWaiting(page, 3);
});

test('changing sides, games or views starts nothing, and keeps the level', async ({ page }) => {
  await page.goto('#v=1&o=easy');
  for (const sides of ['Neither', 'Both', 'O']) await choose(page, 'You play', sides);
  await expectWaiting(page, 0);
  await expect(page).toHaveURL(/x=easy&o=human/);
  await choose(page, 'Game', '4×4');
  await expectWaiting(page, 0);

  await page.goto('#v=1&view=timeline&moves=b2');
  await tab(page, 'Play').click();
  await expectWaiting(page, 1);
});

test('Back takes back the move and not the level, but another link keeps its own', async ({
  page,
}) => {
  await page.goto('#v=1&o=hard');
  await page.goto('#v=1&o=medium');
  await playMoves(page, 'a1');
  await expect(page).toHaveURL(/engine=2/);
  await choose(page, 'Level', '2');
  await page.goBack();
  await expect(page).toHaveURL(/#v=1&o=2$/);
  await page.goForward();
  await expect(page).toHaveURL(/moves=a1,..&engine=2&o=2$/);
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(/#v=1&o=hard$/);
});

test('a game that is replaced can be brought back', async ({ page }) => {
  await page.goto('#v=1&moves=b2,a1&engine=2');
  await choose(page, 'Game', 'Connect Four');
  await button(page, 'Bring back the game before').click();
  await expect(page).toHaveURL(/#v=1&moves=b2,a1&engine=2$/);
});

test('a double click is one action', async ({ page }) => {
  await page.goto('#v=1&game=connect4&o=human');
  await cell(page, 'd6').dblclick();
  await expect(page).toHaveURL(/moves=d1&/);

  await page.goto('#v=1&o=human&moves=a1,a2,b2,c3,b1,c1');
  await cell(page, 'b3').dblclick();
  await button(page, 'Try again').dblclick();
  await cell(page, 'b2').dblclick();
  await expect(page.getByRole('status')).toContainText('Yes: b2 holds the draw.');
  await expect(page).toHaveURL(/moves=a1,a2,b2,c3,b1,c1,b3&undone=6/);

  // But Redo is there to be pressed fast.
  await button(page, 'Redo').dblclick();
  await expect(page).toHaveURL(/undone=4/);
});

test('an unproved guess is still one after a reload', async ({ page }) => {
  await page.goto('#v=1&game=15,15,5');
  await playMoves(page, 'h8');
  await expect(page).toHaveURL(/engine=2/);
  await page.reload();
  await expect(page.getByRole('status')).toContainText('an unproved guess');
});

test('a burst of changes stays within Safari’s limit, and the last one counts', async ({
  page,
}) => {
  await page.goto('#v=1&o=human&moves=b2');
  const writes = await button(page, 'Undo').evaluate((undo: HTMLElement) => {
    let count = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...given) => {
      count++;
      replaceState(...given);
    };
    for (let round = 0; round < 100; round++) {
      undo.click();
      (undo.nextElementSibling as HTMLElement).click();
    }
    document.querySelector<HTMLElement>('.cell')?.click();
    return count;
  });
  expect(writes).toBeGreaterThan(10);
  expect(writes).toBeLessThan(100);
  await expect(page).toHaveURL(/moves=b2,a3&/);
});
