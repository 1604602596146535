// Nothing that the user may press next moves because of their last press, or of a late answer.

import { readdirSync, readFileSync } from 'node:fs';
import { VIEWS } from '../src/link.ts';
import {
  button,
  cell,
  choose,
  expect,
  holdWorkers,
  type Locator,
  type Page,
  tab,
  test,
} from './fixtures.ts';

const FINISHED = '#v=1&o=human&moves=a1,a2,b2,c3,b1,c1,b3';

/** Where the elements are in the window, to the pixel. */
const placesOf = (elements: Locator) =>
  elements.evaluateAll((all) =>
    all.map((one) => {
      const { x, y } = one.getBoundingClientRect();
      return [Math.round(x), Math.round(y)];
    }),
  );

async function expectStill(elements: Locator, action: () => Promise<unknown>) {
  await elements.first().waitFor();
  await elements.page().evaluate(() => document.fonts.ready);
  const before = await placesOf(elements);
  await action();
  await expect.poll(() => placesOf(elements)).toEqual(before);
}

/** The taps carry their own times, so that a slow machine cannot part them. */
async function tapTwice(page: Page, target: Locator, seconds: number) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error('there is nothing to tap');
  const screen = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const timestamp of [now, now + seconds]) {
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }],
      timestamp,
    });
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.05,
    });
  }
}

test('each view’s styles are for that view alone', () => {
  for (const view of VIEWS) {
    const folder = new URL(`../src/${view}/`, import.meta.url);
    for (const name of readdirSync(folder).filter((file) => file.endsWith('.css'))) {
      const outermost = readFileSync(new URL(name, folder), 'utf8').match(/^\S.*\{$/gm);
      expect(outermost, name).toEqual([`:where([data-view="${view}"]) {`]);
    }
  }
});

test('the Tree’s buttons stay through a search, also after Photo', async ({ page }) => {
  await page.setViewportSize({ width: 960, height: 800 });
  await page.goto('#v=1&view=photo&alphabeta=1');
  await button(page, 'Take a photo').waitFor();
  await tab(page, 'Tree').click();
  for (let step = 2; step <= 39; step++) {
    await expectStill(page.locator('.steps button'), async () => {
      await button(page, 'Next step').press('Enter');
      await expect(page.locator('.counter')).toHaveText(`${step} of 39`);
    });
  }
});

test('the end of a game, its review and another game move no card', async ({ page }) => {
  await page.goto('#v=1&game=4,4,3&o=human&moves=b2,a1,c2,a4');
  const release = await holdWorkers(page);
  const controls = page.locator('.choice input, .toolbar button, summary');
  await expectStill(controls, async () => {
    await cell(page, 'd2').click();
    await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
  });
  await expectStill(controls, async () => {
    await release();
    await expect(button(page, 'Try again').or(page.locator('.chart')).first()).toBeVisible();
  });

  await page.goto(FINISHED);
  await expectStill(controls, () => page.getByLabel('4×4').dblclick());
  await expect(page).toHaveURL(/#v=1&game=4,4,4&o=human$/);
});

for (const width of [320, 960]) {
  test(`the LED board stays as its menu opens, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto('#v=1&view=arduino');
    await expect(button(page, /, free$/)).toHaveCount(8);
    await expectStill(page.locator('.push').or(button(page, 'Reset')), async () => {
      await button(page, /, blue$/).focus();
      await page.keyboard.down('Space');
      await expect(page.getByText('Press another, or who starts.')).toBeVisible();
      await page.keyboard.up('Space');
    });
  });
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('Next step stays under the finger', async ({ page }) => {
    await page.goto('#v=1&view=tree');
    const next = button(page, 'Next step');
    await next.scrollIntoViewIfNeeded();
    for (const step of [2, 3, 4]) {
      await expectStill(next, async () => {
        await next.tap();
        await expect(page.locator('.counter')).toContainText(`${step} of`);
        await expect(page.locator('.node[data-subject]')).toBeInViewport();
      });
    }
  });

  test('the Game card stays while the board above it changes', async ({ page }) => {
    await page.goto(FINISHED);
    const game = page.getByLabel('Connect Four');
    await game.scrollIntoViewIfNeeded();
    await expectStill(game, () => tapTwice(page, game, 0.45));
    await expect(page).toHaveURL(/#v=1&game=7,6,4,gravity&o=human$/);
    await expectStill(game, () => choose(page, 'Game', 'Gomoku'));
  });

  test('at the end of the page, a control stays while the legend above it goes', async ({
    page,
  }) => {
    await page.goto('#v=1&view=tree');
    await page.getByText('Pruning').waitFor();
    const game = page.getByLabel('Gomoku');
    await game.scrollIntoViewIfNeeded();
    await expectStill(game, async () => {
      await game.tap();
      await expect(page.getByRole('alert')).toBeVisible();
    });
  });

  test('a second tap does not land on what has just come under it', async ({ page }) => {
    await page.goto(FINISHED);
    await button(page, 'Try again').evaluate((again) => again.scrollIntoView({ block: 'center' }));
    await tapTwice(page, button(page, 'Try again'), 0.45);
    await expect(page.getByRole('status')).toContainText('Find a better move than a2.');
    await expect(page).toHaveURL(/undone=6&o=human&review=1&mistake=2$/);
  });
});

test('a choice that has more settings, or fewer, moves no card', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 1400 });
  await page.goto('');
  await expectStill(page.locator('.card'), async () => {
    await choose(page, 'You play', 'Neither');
    await expect(page.getByRole('radiogroup', { name: 'Level of O' })).toBeVisible();
  });
  await page.goto('#v=1&view=tree');
  await button(page, 'Save the picture').waitFor();
  await expectStill(page.getByRole('radiogroup', { name: 'Game' }), async () => {
    await choose(page, 'Game', 'Gomoku');
    await expect(page.getByRole('alert')).toBeVisible();
  });
});
