// Takes the pictures in docs/images from the built page: npm run pictures -- [--grep NAME]

import { test } from './tests/fixtures.ts';

const FOLDER = '../docs/images';

interface Picture {
  link: string;
  /** Text that is there once the view has settled. */
  ready: string;
  /** The element to show. The default is the window. */
  part?: string;
  height?: number;
}

const AS_HIGH_AS_THE_TREE = `
  .card.stage { height: auto !important }
  .diagram { flex: none !important; container-type: inline-size !important }
  .sheet { min-height: 0 !important }`;

const TREE = 'view=tree&faster=1&step=last';
const PICTURES: Record<string, Picture> = {
  page: { link: `${TREE}&alphabeta=1`, ready: 'search is over', height: 1000 },
  'web-play': {
    link: 'game=connect4&o=human&verdicts=1&start=3434561217655643',
    ready: 'With perfect',
  },
  'web-timeline': { link: 'view=timeline&moves=b2,b3&verdicts=1', ready: 'Now X wins' },
  'web-arduino': { link: 'view=arduino', ready: 'ready' },
  'web-minimax': { link: 'view=tree&step=last', ready: 'search is over', part: '.diagram' },
  'web-faster': { link: `${TREE}&example=faster`, ready: 'search is over', part: '.diagram' },
  'web-alpha-beta': { link: `${TREE}&alphabeta=1`, ready: 'search is over', part: '.diagram' },
  'web-estimates': {
    link: 'view=tree&example=4x4&step=last',
    ready: 'search is over',
    part: '.diagram',
  },
};

for (const [name, { link, ready, part, height = 900 }] of Object.entries(PICTURES)) {
  test(name, async ({ page }) => {
    await page.setViewportSize({ width: 1160, height: part ? 1000 : height });
    await page.goto(`#v=1&${link}`);
    await page.getByText(ready).first().waitFor();
    await (part ? page.locator(part) : page).screenshot({
      path: `${FOLDER}/${name}.png`,
      animations: 'disabled',
      style: part && AS_HIGH_AS_THE_TREE,
    });
  });
}

test('web-photo', async ({ page }) => {
  await page.setViewportSize({ width: 1160, height: 800 });
  await page.goto('#v=1&view=photo');
  await page.getByLabel('Choose a picture').setInputFiles(`${FOLDER}/see-rack.jpg`);
  await page.getByRole('radio', { name: /red/ }).click();
  await page.getByText('With perfect').waitFor();
  await page.screenshot({ path: `${FOLDER}/web-photo.jpg`, quality: 60, animations: 'disabled' });
});
