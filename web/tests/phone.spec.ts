// At 360×640 and by touch, whatever an action changes is in sight.

import { button, cell, expect, type Locator, load, tap, test } from './fixtures.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const expectInSight = (locator: Locator) => expect(locator).toBeInViewport({ ratio: 0.95 });

test('a loaded position, and a wrong move in a retry', async ({ page }) => {
  await page.goto('#v=1&o=human');
  await load(page, 'a1 a2 b2 c3 b1 c1 b3');
  await expectInSight(page.getByRole('grid'));

  await tap(button(page, 'Try again'));
  await tap(cell(page, 'c3'));
  await expect(cell(page, 'c3')).toHaveAccessibleName('c3, O, last move');
  await expectInSight(page.getByText('Not c3. Try another.'));
  await expectInSight(page.getByRole('grid'));
});

test('a size of one’s own, its refusals, and a double tap', async ({ page }) => {
  await page.goto('#v=1&o=human');
  await tap(page.getByLabel('Other size'));
  for (const columns of ['21', '-1', '2.5', '']) {
    await page.getByLabel('Columns').fill(columns);
    await button(page, 'Start').press('Enter');
    await expect(page.getByRole('alert')).toHaveText(
      '“Columns” must be a whole number from 1 to 20.',
    );
    await expectInSight(page.getByRole('alert'));
  }
  await page.getByLabel('Columns').fill('5');
  await page.getByLabel('In a row').fill('6');
  await tap(page.getByLabel('Gravity'));
  await tap(button(page, 'Start'));
  await expectInSight(page.getByText('Nobody can get 6 in a row'));

  // The taps carry their own times, so that a slow machine cannot part them.
  const { x, y } = (await cell(page, 'e3').boundingBox()) ?? { x: 0, y: 0 };
  const screen = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const delay of [0, 0.15]) {
    const touchPoints = [{ x: x + 25, y: y + 25 }];
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints,
      timestamp: now + delay,
    });
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: now + delay + 0.05,
    });
  }
  await tap(cell(page, 'a3'));
  await expect(page).toHaveURL(/game=5,3,6,gravity&moves=e1,a1&/);
});

test('the Timeline fits a finger', async ({ page }) => {
  await page.goto('#v=1&view=timeline&moves=b2');
  const second = page.getByRole('grid', { name: 'Move 2' });
  expect((await cell(second, 'b3').boundingBox())?.width).toBeGreaterThanOrEqual(44);
  const label = page.getByText('engine').first();
  expect(
    await label.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize)),
  ).toBeGreaterThan(12);
  await tap(cell(second, 'b3'));
  await expect(page.getByRole('status')).toContainText('X wins');
  await expectInSight(page.getByRole('status'));
});

test('the Tree’s step', async ({ page }) => {
  await page.goto('#v=1&view=tree&example=empty&alphabeta=1&step=5000');
  for (const name of ['Next step', 'Finish this position', 'Next step', 'Last step']) {
    const before = page.url();
    await tap(button(page, name));
    await expect(page).not.toHaveURL(before);
    await expectInSight(page.getByRole('status'));
    await expectInSight(page.locator('.node[data-subject]'));
  }
});

test('a scroll or a right click on the LED board plays nothing', async ({ page }) => {
  await page.goto('#v=1&view=arduino');
  const free = button(page, /, free$/);
  await expect(free).toHaveCount(8);
  const { x, y } = (await free.first().boundingBox()) ?? { x: 0, y: 0 };
  const screen = await page.context().newCDPSession(page);
  for (const [type, up] of [
    ['touchStart', 0],
    ['touchMove', 40],
    ['touchMove', 120],
    ['touchEnd', 120],
  ] as const) {
    await screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + 30, y: y + 30 - up }],
    });
  }
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await free.nth(1).click({ button: 'right' });

  const name = (await free.last().getAttribute('aria-label'))?.slice(0, 2);
  await tap(free.last());
  await expect(page.getByRole('log').getByText(/^human/)).toHaveText([`human ${name}`]);

  await page.getByRole('group', { name: 'LED board' }).evaluate((board) => board.scrollIntoView());
  await expectInSight(page.getByRole('log'));
  await expectInSight(page.getByRole('textbox'));
});
