import { readFileSync } from 'node:fs';
import { button, choose, expect, expectAccessible, test } from './fixtures.ts';

test('a student fills in values and cuts, and is checked', async ({ page }) => {
  await page.goto('#v=1&view=tree&alphabeta=1');
  await choose(page, 'Mode', 'Fill it in');
  const blank = (name: string) => page.getByLabel(new RegExp(`^${name}(,|$)`));
  await blank('After c3 b2').selectOption('0');
  await blank('After b1 b2').selectOption('cut');
  await expect(blank('After b1 b2 c3')).toHaveCount(0);
  await button(page, 'Check').click();
  await expect(page.getByRole('status')).toContainText('1 right, 1 wrong');
  await expect(blank('After c3 b2')).toHaveAccessibleName('After c3 b2, wrong');
  await expectAccessible(page);

  await blank('After c3 b2').selectOption('-10');
  await expect(blank('After c3 b2')).toHaveAccessibleName('After c3 b2');
  await page.reload();
  await button(page, 'Check').click();
  await expect(page.getByRole('status')).toContainText('2 right, 0 wrong');
  await button(page, 'A faster win').click();
  await expect(page).not.toHaveURL(/answers/);
});

test('the tree is saved as it stands, or blank', async ({ page }) => {
  await page.goto('#v=1&view=tree&alphabeta=1&step=last');
  async function saved(name: string) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    return readFileSync(await file.path(), 'utf8');
  }
  expect(await saved('Save the picture')).toMatch(/<svg.*>cut</s);
  const worksheet = await saved('Save a worksheet');
  expect(worksheet).toContain('<svg');
  expect(worksheet).not.toMatch(/>(cut|\+10)</);
});

test('on paper the whole tree fits, without the controls', async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.goto('#v=1&view=tree&example=empty&step=500');
  await expect(page.locator('.node').last()).toBeAttached();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(button(page, 'Next step')).toBeHidden();
  for (const node of await page.locator('.node').all()) await expect(node).toBeInViewport();
});

test('a sheet gives no answers away', async ({ page }) => {
  await page.goto('#v=1&view=tree&example=empty&alphabeta=1&exercise=1&step=last');
  await button(page, 'Check').click();
  await expect(page.getByRole('status')).toHaveText('Nothing is filled in yet.');
  await expect(page.locator('[data-mark]')).toHaveCount(0);
  await expect(button(page, 'Save the picture')).toBeDisabled();
});

test('only a sheet that fits a page and is worth filling in is offered', async ({ page }) => {
  await page.goto('#v=1&view=tree&exercise=1');
  await expect(button(page, 'Print')).toBeEnabled();
  for (const example of ['The empty board', '4×4']) {
    await button(page, example).click();
    await expect(button(page, 'Save a worksheet')).toBeDisabled();
    await expect(button(page, 'Print')).toBeDisabled();
  }
  await expect(page.getByLabel(/^After ..$/)).toHaveCount(10);
  await choose(page, 'Depth limit', '1');
  await expect(page.getByRole('alert')).toContainText('too little to fill in');
});
