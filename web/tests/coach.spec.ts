import { button, cell, choose, expect, expectAccessible, tab, test } from './fixtures.ts';

const MISTAKES = 'g1,e1,c1,g2,f1,b1,e2,c2,f2,e3,g3,f3,c3,b2,g4';

test('a pairing is drawn, and holds against the user', async ({ page }) => {
  await page.goto('#v=1&game=4,4,4&o=human&verdicts=1');
  await button(page, 'Why?').click();
  await expect(page.getByText('hold the draw by a pairing')).toBeVisible();
  await expect(button(page, /paired with/).first()).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Play against it').click();
  const status = page.getByRole('status');
  while (!(await status.innerText()).includes('The strategy held.')) {
    await button(page, /^\w+, empty/)
      .first()
      .press('Enter');
  }
  await expect(status).not.toContainText('O wins');
  await button(page, 'Back to the reason').click();
  await expect(page.locator('[data-stone]')).toHaveCount(0);
  expect(page.url()).not.toContain('moves=');
});

test('a review has three lessons, and a follow-up shows who gets each cell', async ({ page }) => {
  await page.goto(`#v=1&game=connect4&o=human&moves=${MISTAKES}&review=1`);
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText('Accuracy:');
  await expect(button(review, 'Try again')).toHaveCount(3);
  await expect(review.getByLabel('Other mistakes')).toContainText("X's g1");

  await page.goto(
    `#v=1&game=connect4&o=human&moves=${MISTAKES}&undone=1&review=1&mistake=15&why=1`,
  );
  await expect(page.getByText('g4 lets O win by following up.')).toBeVisible();
  await expect(cell(page, 'a2')).toHaveAccessibleName('a2, empty, falls to O');
  await expectAccessible(page);
  await button(page, 'Play against it').click();
  await cell(page, 'a6').click();
  await expect(cell(page, 'a2')).toHaveAccessibleName('a2, O, last move');
});

test('practice stops a mistake, and brings it back until it is played rightly', async ({
  page,
}) => {
  await page.goto('#v=1&game=connect4');
  await tab(page, 'Puzzle').click();
  await choose(page, 'Exercise', 'Practice');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Can you win as X?');
  const status = page.getByRole('status');
  const progress = page.getByRole('region', { name: 'Progress' });

  await cell(page, 'a6').click();
  await expect(status).toContainText('That loses. With a1, O wins');
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Can you win as X?');
  await cell(page, 'd6').click();
  await expect(status).toContainText('Yes: d1 keeps the win. O answers');
  await expect(progress).toContainText(/Your best is 0 moves.*1 position to play again/);

  await button(page, 'Next position').click();
  await expect(status).toHaveText('You went wrong here before.');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Can you win as X?');
  await cell(page, 'd6').click();
  await expect(progress).toContainText(/Your best is 1 move .*0 positions/);

  await choose(page, 'Game', 'Tic-tac-toe');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Can you hold the draw as X?');
});

test('stored practice opens, and a damaged position is passed over', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage['oxo-practice-1:3,3,3'] ??= '{"deepest":3,"missed":["z9","b2,a1"]}';
  });
  await page.goto('#v=1&view=puzzle&practice=3,3,3');
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText('3 moves');
  await button(page, 'Next position').click();
  await expect(page).toHaveURL(/line=b2,a1/);
});
