import { button, choose, expect, expectAccessible, test } from './fixtures.ts';

test('the opening tree steps, runs, prunes and rescores', async ({ page }) => {
  await page.goto('#v=1&view=tree');
  const root = button(page, /^The root/);
  const sentence = page.getByRole('status');
  await expect(sentence).toContainText('The search starts.');

  await button(page, 'Next step').click();
  await expect(sentence).toContainText('MAX tries c3.');
  await expect(button(page, /^After b2, not yet searched/)).toBeVisible();
  await button(page, 'Finish this position').click();
  await expect(button(page, /^After c3, value −10/)).toBeVisible();
  await page.getByLabel('Fast', { exact: true }).click();
  await button(page, 'Run').click();
  await expect(sentence).toContainText('The search is over: X plays b2');
  await expect(root).toHaveAccessibleName('The root, value +10, 13 positions below');

  await page.getByRole('switch', { name: 'Alpha-beta' }).click();
  await page.getByLabel('Prefer faster wins').click();
  await expect(root).toHaveAccessibleName(/value \+8/);
  await expect(button(page, 'After b1 b2, cut by alpha-beta')).toBeVisible();
  const colourOf = (name: RegExp) =>
    button(page, name)
      .locator('.value')
      .evaluate((value) => getComputedStyle(value).color);
  expect(await colourOf(/^After b1, bound ≤ \+8/)).not.toBe(await colourOf(/^After b2, value/));
  await button(page, /^After b1, bound/).click();
  await expect(page.getByTitle('1 move cut below')).toBeVisible();
  await expect(button(page, /^After b2, /)).toContainText('b2');
  await expect(page.getByText('α = +8 MAX is sure of +8 or more')).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(['14 positions', '13 positions']);
  await expectAccessible(page);
});

test('a large tree unfolds on demand', async ({ page }) => {
  await page.goto('#v=1&view=tree');
  await button(page, 'The empty board').click();
  await expect(page.getByRole('definition')).toHaveText(['549,946 positions', '18,297 positions']);
  await expect(button(page, /^After/)).toHaveCount(9);
  await button(page, 'Last step').click();
  await button(page, /^After b2, value/).click();
  await expect(button(page, /^After b2 b3, value \+10/)).toBeVisible();

  await choose(page, 'Show', 'Whole tree');
  for (const edge of [/^After a3, /, /^After c1, /])
    await expect(button(page, edge)).toBeInViewport({ ratio: 0.9 });
  await choose(page, 'Show', 'Best line');
  await expect(button(page, /^After( ..){9}, value 0, best/)).toBeAttached();
  await expect(button(page, /^After/)).toHaveCount(9 + 8);
});

test('a board stays under the pointer as it unfolds and folds', async ({ page }) => {
  await page.goto('#v=1&view=tree&game=4,4,4');
  for (const [name, expanded] of [
    ['b4', true],
    ['a4', true],
    ['b4', false],
    ['a4', false],
  ] as const) {
    const node = button(page, new RegExp(`^After ${name},`));
    await node.hover();
    const before = await node.boundingBox();
    await node.click();
    await expect(node).toHaveAttribute('aria-expanded', String(expanded));
    const after = await node.boundingBox();
    expect(
      Math.hypot((after?.x ?? 0) - (before?.x ?? 9), (after?.y ?? 0) - (before?.y ?? 9)),
    ).toBeLessThan(2);
  }
});

test('no fold hides the board that the sentence names, and a reload keeps the step', async ({
  page,
}) => {
  await page.goto('#v=1&view=tree');
  await button(page, /^After c3,/).click();
  await expect(button(page, /^After c3 b2,/)).toHaveCount(0);
  await button(page, 'Next step').dblclick();
  for (const _ of ['before', 'after']) {
    await expect(page.getByRole('status')).toContainText('MIN tries b2');
    await expect(button(page, /^After c3 b2,/)).toBeInViewport();
    await page.reload();
  }
});

test('an example leaves the game alone, and a finished game can be stepped back', async ({
  page,
}) => {
  await page.goto('#v=1&view=tree&moves=a1,a2,b1,b2,c1');
  await button(page, '4×4').click();
  await expect(button(page, /^After b4,/)).toBeVisible();
  await expect(page).toHaveURL(/moves=a1,a2,b1,b2,c1&example=4x4/);
  await button(page, 'Your game').click();
  await expect(page.getByRole('status')).toContainText('The game is over');
  await button(page, 'One move earlier').click();
  await expect(page.getByRole('status')).toContainText('X is to move');
  await choose(page, 'Game', 'Connect Four');
  await expect(button(page, /^After g1,/)).toBeAttached();
});

test('4×4 stops at a depth limit, and says that it guesses', async ({ page }) => {
  await page.goto('#v=1&view=tree&game=4,4,4&step=last&alphabeta=1');
  await expect(button(page, /^After b4, unproved estimate ≤ ≈ /)).toBeAttached();
  await choose(page, 'Depth limit', '1');
  await expect(button(page, 'After a4, unproved estimate ≈ +3, best')).toBeVisible();
  await expect(page.getByRole('status')).toContainText('a guess, not a proof');
});

test('the board that receives a value is in sight with the one that gives it', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('#v=1&view=tree&example=empty');
  for (let step = 2; step <= 30; step++) {
    await button(page, 'Next step').click();
    await expect(page.locator('.counter')).toContainText(`${step} of`);
    await expect(page.locator('.node[aria-current]')).toBeInViewport({ ratio: 0.95 });
    await expect(page.locator('.node[data-subject]')).toBeInViewport({ ratio: 0.95 });
  }
});
