import { button, cell, expect, expectAccessible, test } from './fixtures.ts';

test('changing a move replays the rest, and the other views share the game', async ({ page }) => {
  await page.goto('#v=1&view=timeline&o=human&moves=b2');
  const moments = page.getByRole('main').getByRole('listitem');
  await expect(moments.last()).toContainText(/engine.*Score 0 Draw/);

  await cell(moments.nth(1), 'b3').click();
  await expect(moments.nth(1)).toContainText(/O b3chosen.*Score −5 Now X wins/);
  await expect(moments.nth(6)).toContainText(/engine.*Score \+10 X wins/);
  await expect(moments.nth(7)).toHaveText('Game over');
  await expect(page.locator('[data-turning]')).toHaveCount(1);

  // The engine's third move stays its own when the fourth is changed.
  await button(moments.nth(3), /, empty/)
    .first()
    .click();
  await expect(moments.nth(3)).toContainText('chosen');
  await expect(moments.nth(2)).toContainText('engine');
  await page.getByRole('switch').click();
  await expect(cell(moments.nth(1), 'a1')).toHaveText('0');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Play' }).click();
  await expect(page.getByRole('region', { name: 'Moves' }).getByRole('listitem')).toHaveCount(4);
});

test('later choices stay while they are legal, and a change can be undone', async ({ page }) => {
  const start = '#v=1&view=timeline&moves=b2,a1,c3,a3';
  const move = (number: number) => page.getByRole('grid', { name: `Move ${number}` });
  await page.goto(start);
  await cell(move(2), 'a1').click({ force: true });
  await expect(page).toHaveURL(start);

  await cell(move(1), 'b1').click();
  await expect(page).toHaveURL(/moves=b1,a1,c3,a3$/);
  await cell(move(2), 'c3').click();
  await expect(page).toHaveURL(/moves=b1,c3,..,a3&engine=3$/);
  await expect(page.getByRole('status')).toContainText('No longer possible: c3 as move 3.');
  await button(page, 'Undo').dblclick();
  await expect(page).toHaveURL(start);
});

test('another game is kept until the reader gives it up', async ({ page }) => {
  await page.goto('#v=1&view=timeline&game=4,4,4&moves=b2');
  await button(page, 'Start tic-tac-toe').click();
  await expect(page.getByRole('grid')).toHaveCount(9);
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/game=4,4,4&moves=b2$/);
});
