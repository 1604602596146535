import {
  button,
  cell,
  choose,
  expect,
  expectAccessible,
  holdWorkers,
  tab,
  test,
} from './fixtures.ts';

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

test('a solution that was shown is no clean one after a reload', async ({ page }) => {
  await page.goto(`#v=1&${FORK}`);
  await button(page, 'Show the solution').click();
  await page.reload();
  await cell(page, 'c2').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Solved');
  expect(await page.evaluate(() => localStorage.getItem('oxo-puzzle-moves-1:3,3,3'))).toBe('1');
  const colours = await page
    .getByRole('heading', { level: 1 })
    .evaluate((words) =>
      [null, '::first-letter'].map((part) => getComputedStyle(words, part).color),
    );
  expect(colours[1]).toBe(colours[0]);
});

test('a stored length that no puzzle has is not looked for', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('oxo-puzzle-moves-1:4,4,4', '4'));
  await page.goto('#v=1&game=4,4,4');
  await holdWorkers(page);
  await tab(page, 'Puzzle').click();
  await expect(page.getByRole('radiogroup', { name: 'Win in' }).getByLabel('2')).toBeChecked();
});

test('where only a shorter puzzle turns up, the stored length comes down to it', async ({
  page,
}) => {
  const key = 'oxo-puzzle-moves-1:4,1,2';
  await page.addInitScript((name) => localStorage.setItem(name, '3'), key);
  await page.goto('#v=1&view=puzzle&game=4,1,2');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('win in');
  expect(Number(await page.evaluate((name) => localStorage.getItem(name), key))).toBeLessThan(3);
});

test('gomoku’s sides are Black and White, in the engine’s sentences too', async ({ page }) => {
  await page.goto('#v=1&view=puzzle&of=gomoku&puzzle=h8,a1,i8,a15,j8,o1&win=2');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Black to move and win in 2');
  await cell(page, 'k8').click();
  await expect(page.getByRole('status')).toContainText('White answers');
});
