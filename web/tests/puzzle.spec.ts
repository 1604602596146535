import { button, cell, choose, expect, expectAccessible, tab, test } from './fixtures.ts';

const FORK = 'view=puzzle&puzzle=x:o.x/.o./..x';
const WIN_IN_3 =
  'view=puzzle&of=connect4&puzzle=....o../....x../..xoxo./..ooxx./..xxox./.oxooox&win=3';

test('a wrong try is refuted, the engine defends, and a reload keeps the progress', async ({
  page,
}) => {
  await page.goto(`#v=1&${WIN_IN_3}`);
  const heading = page.getByRole('heading', { level: 1 });
  await expect(heading).toHaveText('X to move and win in 3');
  await cell(page, 'a6').click();
  await expect(cell(page, 'a1')).toHaveAccessibleName('a1, empty, X at step 1');
  await expect(page.getByRole('status')).toContainText('a1 ');
  await expectAccessible(page);

  await cell(page, 'd6').click();
  await expect(page.getByRole('status')).toHaveText('Yes, d5. O answers g2.');
  await page.reload();
  await expect(heading).toHaveText('X to move and win in 2');
  await expect(page.getByLabel('A link to this puzzle')).toHaveValue(/&win=3$/);
  await button(page, 'Show the solution').click();
  await expect(page.getByRole('status')).toContainText('makes a fork');
});

test('the difficulty follows the results', async ({ page }) => {
  const heading = page.getByRole('heading', { level: 1 });
  for (const next of [2, 3]) {
    await page.goto(`#v=1&${FORK}`);
    await cell(page, 'c2').click();
    await expect(heading).toHaveText('Solved');
    await button(page, 'Next puzzle').click();
    await expect(heading).toContainText(`win in ${next}`);
  }
  await page.reload();
  await button(page, 'Show the solution').click();
  await expect(page.locator('.ghost').first()).toBeVisible();
  await button(page, 'Next puzzle').click();
  await expect(heading).toContainText('win in 2');
});

test('puzzles leave the game alone, and a game without any says so', async ({ page }) => {
  await page.goto('#v=1&o=human&moves=b2');
  await tab(page, 'Puzzle').click();
  await choose(page, 'Game', 'Connect Four');
  await choose(page, 'Win in', '3');
  await expect(page).toHaveURL(/moves=b2&.*of=7,6,4,gravity&puzzle=.*&win=3/);
  await choose(page, 'Game', 'Other size');
  await page.getByLabel('In a row').fill('9');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('No win in 1');
  await tab(page, 'Play').click();
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, X, last move');
});
