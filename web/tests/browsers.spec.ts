import { mkdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { type Driver, driveFirefox, driveWebKit } from './drivers.ts';
import { serve } from './machine.ts';

async function useEveryView({ goto, click, evaluate }: Driver, site: string) {
  const expectText = (selector: string, text: RegExp) =>
    expect
      .poll(() => evaluate(`document.querySelector('${selector}')?.textContent ?? ''`))
      .toMatch(text);
  const open = (view: string) => click(`nav a[href*="view=${view}"]`);

  // The perfect level's replies to these are all forced.
  await goto(`${site}#v=1&moves=a1,b2&engine=2`);
  await expectText('.status', /X to move/);
  await click('[aria-label^="b1,"]');
  await expectText('.status', /X to moveO played c1/);
  await click('[aria-label^="c3,"]');
  await expectText('.status', /O wins/);
  await expectText('[aria-label="Review"]', /X's c3 missed a block, and turned a draw into a loss/);
  const markColour = `getComputedStyle(document.querySelector('[data-stone="x"] .stone')).stroke`;
  expect(await evaluate(markColour)).toBe('rgb(54, 83, 212)');

  await open('timeline');
  await expectText('[role="status"]', /O wins a1 b2 b1 c1 c3 a3/);
  await open('tree');
  await click('.examples button:nth-of-type(2)');
  await expectText('.sentence', /The search starts/);
  await click('[title="Last step"]');
  await expectText('.sentence', /X plays b2, worth \+10/);

  await open('puzzle');
  await expectText('h1', /to move and win in 2/);

  // With no moves, since the Uno would take over the game that has ended.
  await evaluate(`location.hash = '#v=1&view=arduino'`);
  await click('.push[aria-label$="free"]');
  await expectText('[role="log"]', /human ...*move ...*ready/);

  await evaluate(`location.hash = '#v=1&game=connect4&verdicts=1'`);
  await expectText('.summary', /X wins in 21 moves/);
  expect(await evaluate(`document.querySelectorAll('[role="alert"]').length`)).toBe(0);
}

for (const [name, drive] of Object.entries({ Firefox: driveFirefox, WebKit: driveWebKit })) {
  test(`a game and every view in ${name}`, async () => {
    const home = test.info().outputPath();
    mkdirSync(home, { recursive: true });
    const browser = await drive(home);
    const { address, stop } = await serve();
    try {
      await useEveryView(browser, address);
    } finally {
      await browser.close();
      await stop();
    }
  });
}
