import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { NEW_CONTROL_MS } from '../src/ui/single_click.ts';
import { serve } from './machine.ts';

export { expect, type Locator, type Page };

/** Every test runs against `oxo serve`, and fails on a console error or a request to another host. */
export const test = base.extend<{ watchful: undefined; expectsErrors: boolean }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await serve();
      await use(server.address);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  // For tests that break the network or the host.
  expectsErrors: [false, { option: true }],
  watchful: [
    async ({ context, site, expectsErrors }, use) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on(
        'request',
        (request) =>
          request
            .url()
            .replace(/^blob:/, '')
            .startsWith(site) || faults.push(request.url()),
      );
      await use(undefined);
      if (!expectsErrors) expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const cell = (within: Page | Locator, name: string) =>
  within.locator(`button[aria-label^="${name},"]`);

export const tab = (page: Page, name: string) => page.getByRole('navigation').getByText(name);

/** At a person's pace. The page drops a tap that follows another in the same place too soon. */
export async function tap(control: Locator) {
  await control.page().waitForTimeout(NEW_CONTROL_MS);
  await control.tap();
}

export const choose = (page: Page, group: string, name: string) =>
  page
    .getByRole('radiogroup', { name: group, exact: true })
    .getByLabel(name, { exact: true })
    .click();

export async function load(page: Page, position: string) {
  await page.getByText('Type or paste a position').click();
  await page.getByRole('textbox').fill(position);
  await button(page, 'Load').click();
}

export async function playMoves(page: Page, moves: string) {
  for (const move of moves.split(' ')) {
    await cell(page, move).click();
    await expect(cell(page, move)).toHaveAccessibleName(/, (X|O|Black|White)/);
  }
}

/** Keeps every further question from the workers, until the function that it returns is called. */
export async function holdWorkers(page: Page) {
  const release = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (message: unknown) {
      held.push(() => postMessage.call(this, message));
    };
    return () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  return () => release.evaluate((call) => call());
}

/** Checks the page as it stands with axe-core: light on a desktop, and dark at 360 px. */
export async function expectAccessible(page: Page) {
  for (const [colorScheme, width] of [
    ['dark', 360],
    ['light', 1280],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(
      violations.map(({ id, nodes }) => [id, nodes[0]?.html, nodes[0]?.failureSummary]),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  }
}
