// The user's work, choices and place on the page are not dropped.

import { button, cell, choose, expect, holdWorkers, load, tab, test } from './fixtures.ts';

const WON_ON_4X4 = '#v=1&game=4,4,3&o=human&moves=b2,a1,d4,a4,c3';

test('the example that is already chosen keeps its answers', async ({ page }) => {
  await page.goto('#v=1&view=tree&exercise=1&answers=:10');
  await button(page, 'Three moves left').click();
  await expect(page.getByLabel('The root')).toHaveValue('10');
});

test('the Tree’s cards are about the tree that is shown, and Load stays in it', async ({
  page,
}) => {
  await page.goto('#v=1&view=tree&example=4x4');
  await expect(page.getByRole('radio', { name: '4×4' })).toBeChecked();
  await load(page, 'xo../..../..../....');
  await expect(page).toHaveURL(/view=tree&game=4,4,4&start=xo/);
  await expect(button(page, /^After c4,/)).toBeVisible();
});

test('the level outlasts a game between two people, another view and a reload', async ({
  page,
}) => {
  await page.goto('#v=1&o=medium');
  const levels = page.getByRole('radiogroup', { name: 'Level' });
  await expect(levels.getByRole('radio')).toHaveCount(9);
  await expect(levels.getByLabel('4')).toBeChecked();
  await choose(page, 'Level', '3');
  await choose(page, 'You play', 'Both');
  await tab(page, 'Tree').click();
  await tab(page, 'Play').click();
  await page.reload();
  await choose(page, 'You play', 'X');
  await expect(page).toHaveURL(/#v=1&o=3$/);
});

test('Try again outlasts a reload', async ({ page }) => {
  await page.goto('#v=1&o=human&moves=a1,a2,b2');
  await button(page, 'Review the game so far').click();
  await button(page, 'Try again').click();
  await cell(page, 'c3').click();
  await page.reload();
  await expect(page.getByRole('status')).toContainText('Not c3. Try another.');
  await cell(page, 'b2').click();
  await expect(page.getByRole('status')).toContainText('Yes: b2 holds the draw.');
});

test('a game that is brought back has its review at once', async ({ page }) => {
  await page.goto(WON_ON_4X4);
  await button(page, 'Review the game so far').click();
  await expect(page.locator('.chart')).toBeVisible();
  await button(page, 'New game').click();
  await expect(page.locator('.chart')).toHaveCount(0);
  await holdWorkers(page);
  await button(page, 'Bring back the game before').click();
  await expect(page.locator('.chart')).toBeVisible();
});

test('the focus never falls to the page’s body', async ({ page }) => {
  await page.goto('#v=1&view=puzzle&puzzle=x:o.x/.o./..x');
  await button(page, 'Next puzzle').press('Enter');
  await expect(page).not.toHaveURL(/puzzle=x:o.x/);
  await expect(button(page, 'Next puzzle')).toBeFocused();

  await page.goto('#v=1&game=connect4&o=human&moves=d1');
  await button(page, 'Review the game so far').press('Enter');
  await expect(page.locator('.review')).toBeFocused();

  await load(page, '0 3 0 2');
  await button(page, 'Dismiss').press('Enter');
  await expect(cell(page, 'a6')).toBeFocused();
  await button(page, 'Load').press('Enter');
  await button(page, 'Count from 0').press('Enter');
  await expect(cell(page, 'a6')).toBeFocused();
});
