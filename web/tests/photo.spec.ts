// The Photo view at a phone's size, on pictures from the generator.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import {
  button,
  cell,
  choose,
  expect,
  expectAccessible,
  type Page,
  tab,
  tap,
  test,
} from './fixtures.ts';
import { BUILD, OXO } from './machine.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const draw = (subject: string, seed: number) =>
  execFileSync(`${BUILD}/bench/screens_draw`, [String(seed), subject], { maxBuffer: 1 << 24 });

const PAPER = 2;
const EVEN_RACK = new URL('../../docs/images/see-rack.jpg', import.meta.url);
const ABOVE = '......./......./......./';

const give = (page: Page, buffer: Buffer, name = 'board.png') =>
  page.getByLabel('Choose a picture').setInputFiles({ name, mimeType: 'image/png', buffer });

function seeNatively(buffer: Buffer): { board: string; corners: [number, number][] } {
  const path = test.info().outputPath('board.png');
  writeFileSync(path, buffer);
  return JSON.parse(execFileSync(OXO, ['see', '--json', path], { encoding: 'utf8' }));
}

async function expectBoard(page: Page, board: string) {
  const names = [...board.replaceAll('/', '')].map((mark) =>
    mark === '.' ? 'empty' : mark.toUpperCase(),
  );
  const shown = () =>
    page
      .locator('.seen')
      .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel?.split(/,? /)[1]));
  await expect.poll(shown).toEqual(names);
}

/** Puts a plain rack of red and yellow discs in front of the page's camera. */
const filmRack = (page: Page) =>
  page.evaluateHandle(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 560, height: 560 });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    function show(board: string, isSideways = false) {
      context.resetTransform();
      if (isSideways) context.setTransform(0, -1, 1, 0, 0, 560);
      context.fillStyle = 'white';
      context.fillRect(0, 0, 560, 560);
      context.fillStyle = '#1546c8';
      if (board) context.fillRect(60, 90, 440, 380);
      for (const [index, mark] of [...board.replaceAll('/', '')].entries()) {
        context.fillStyle = { x: '#d81e1e', o: '#f5d010' }[mark] ?? 'white';
        context.beginPath();
        context.arc(100 + 60 * (index % 7), 130 + 60 * Math.floor(index / 7), 24, 0, 7);
        context.fill();
      }
    }
    setInterval(() => context.fillRect(0, 0, 1, 1), 100); // A stream needs frames that are drawn.
    const stream = canvas.captureStream();
    navigator.mediaDevices.getUserMedia = async () => stream;
    return { stream, show };
  });

test('a rack is read as the command reads it, and gets verdicts once the turn is known', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(`${request.method()} ${request.url()}`));
  await page.goto('');
  await tap(tab(page, 'Photo'));
  await expect(button(page, 'Take a photo')).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  expect(fetched.join()).not.toMatch(/reader.*\.wasm/);

  const rack = readFileSync(EVEN_RACK);
  await give(page, rack);
  await expectBoard(page, seeNatively(rack).board);
  await expect(page.getByRole('status')).toHaveText('Whose turn is it?');
  await expect(page.getByRole('status')).toBeInViewport();
  await tap(page.getByRole('radio', { name: /^O \(/ }));
  await expect(page.getByText('With perfect play')).toBeVisible();
  await expect(page.locator('.seen [data-value]').first()).toBeInViewport();
  await expectAccessible(page);

  await expect(page.getByRole('list', { name: 'Sides' })).toContainText(/X is \w+.*O is \w+/);
  await expect(page.getByText('Best move:')).toContainText(/column \d/);

  await tap(button(page, 'Play from here'));
  await expect(page).toHaveURL(/game=7,6,4,gravity&start=o:.*x=perfect&o=human/);
  await expect(page.getByRole('status').first()).toContainText(/to move/);
  await tap(tab(page, 'Photo'));
  await expect(page.getByRole('status')).toHaveText(/^O \(\w+\) to move/);
  expect(fetched.filter((request) => !request.startsWith('GET'))).toEqual([]);
});

test('a cell is corrected, and a board that no game leads to is named', async ({ page }) => {
  await page.goto('#v=1&view=photo');
  const paper = draw('paper', PAPER);
  await give(page, paper);
  await expectBoard(page, seeNatively(paper).board);
  const wanted = 'xx.oo....';
  for (const [index, mark] of [...wanted].entries()) {
    const seen = page.locator('.seen').nth(index);
    const name = mark === '.' ? ', empty' : `, ${mark.toUpperCase()}`;
    while (!(await seen.getAttribute('aria-label'))?.includes(name)) await tap(seen);
  }
  await expect(cell(page, 'c3')).toHaveAccessibleName('c3, empty, wins in 1, best');
  await tap(button(page, 'Move the corners'));
  await tap(button(page, 'Read the cells'));
  await expectBoard(page, wanted);
  await choose(page, 'Whose turn', 'O');
  await expect(cell(page, 'c2')).toHaveAccessibleName('c2, empty, wins in 1, best');

  for (const name of ['a1', 'b1']) await tap(cell(page, name));
  await expect(page.getByRole('status')).toHaveText(/4.*2/);
  await expect(page.locator('.seen [data-value]')).toHaveCount(0);
});

test('corners that miss the board leave it in doubt, and dragged to it read it', async ({
  page,
}) => {
  await page.goto('#v=1&view=photo');
  await give(page, draw('none', 1));
  await expect(page.getByRole('status')).toContainText('No board was found');
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });

  const paper = draw('paper', PAPER);
  const { board, corners } = seeNatively(paper);
  await give(page, paper);
  async function dragTo(points: [number, number][]) {
    await tap(button(page, 'Move the corners'));
    const canvas = page.locator('.stage canvas');
    await canvas.scrollIntoViewIfNeeded();
    const { x, y, width } = (await canvas.boundingBox()) ?? { x: 0, y: 0, width: 0 };
    const scale = width / Number(await canvas.getAttribute('width'));
    for (const [index, [toX, toY]] of points.entries()) {
      await page.locator('.corner').nth(index).hover();
      await page.mouse.down();
      await page.mouse.move(x + toX * scale, y + toY * scale);
      await expect(page.locator('.magnifier')).toBeInViewport();
      await page.mouse.up();
    }
    await tap(button(page, 'Read the cells'));
  }
  const across = ((corners[1]?.[0] ?? 0) - (corners[0]?.[0] ?? 0)) / 2;
  await dragTo(corners.map(([x, y]) => [x - across, y]));
  await expect(page.getByRole('status')).toContainText('not sure');
  await expect(button(page, /in doubt/).first()).toBeVisible();
  await expect(page.locator('.seen [data-value]')).toHaveCount(0);

  await dragTo(corners);
  await expectBoard(page, board);
  await expect(page.getByRole('status')).toContainText('to move');
});

test('a picture is pasted or dropped on any view, and what is none loses nothing', async ({
  page,
}) => {
  const paper = draw('paper', PAPER);
  const { board } = seeNatively(paper);
  for (const way of ['paste', 'drop']) {
    await page.goto('about:blank');
    await page.goto('#v=1&moves=b2,a1');
    await expect(cell(page, 'a1')).toBeVisible();
    await page.evaluate(
      ({ way, bytes }) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], 'shot.png', { type: 'image/png' }));
        dispatchEvent(
          way === 'paste'
            ? new ClipboardEvent(way, { clipboardData: data })
            : new DragEvent(way, { dataTransfer: data }),
        );
      },
      { way, bytes: [...paper] },
    );
    await expectBoard(page, board);
    await expect(page).toHaveURL(/view=photo&moves=b2,a1/);
  }
  for (const [content, cause] of [
    ['Dear diary', 'it is not a picture'],
    ['', 'it is empty'],
    ['\0\0\0\x18ftypheic', 'Most Compatible'],
    [paper.subarray(0, paper.length / 2), 'is damaged'],
  ] as const) {
    await give(page, Buffer.from(content), '<b>notes.png');
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByRole('alert')).toContainText('“<b>notes.png” was not read');
    await expectBoard(page, board);
  }
});

test('a sideways rack is turned, and a floating disc gets advice about the picture', async ({
  page,
}) => {
  const board = `${ABOVE}......./...x.../..oxo.x`;
  await page.goto('#v=1&view=photo');
  const camera = await filmRack(page);
  await camera.evaluate(({ show }, board) => show(board, true), board);
  await tap(button(page, 'Take a photo'));
  await tap(button(page, 'Read this board'));
  await expect(page.getByRole('status')).not.toContainText('to move');
  await tap(button(page, 'Turn the picture'));
  await expectBoard(page, board);
  await tap(cell(page, 'a4'));
  await expect(page.getByRole('status')).toContainText('or turn the picture');
});

test('a game is followed live with its verdicts, and stays when the camera stops', async ({
  page,
}) => {
  await page.goto('#v=1&view=photo');
  const camera = await filmRack(page);
  const show = (rows: string) => camera.evaluate(({ show }, board) => show(board), ABOVE + rows);
  await show('......./......./...x...');
  await tap(button(page, 'Follow a game'));
  await expect(page.getByRole('status')).toHaveText('O to move');
  await show('......./......./o..x...');
  await expect(page.getByRole('status')).toHaveText('Played: a1. X (red) to move');
  await expect(page.locator('.seen [data-value]')).toHaveCount(7);
  await expectAccessible(page);

  await camera.evaluate(({ show }) => show(''));
  await expect(page.getByText('Waiting for a clear view')).toBeVisible();
  await show('......./o....../o.xx...');
  await expect(page.getByRole('status')).toHaveText('Played: c1, a2. X (red) to move');
  await tap(button(page, 'Stop following'));
  await expect.poll(() => camera.evaluate(({ stream }) => stream.active)).toBe(false);
  await expectBoard(page, `${ABOVE}......./o....../o.xx...`);
  await expect(button(page, 'Move the corners')).toBeVisible();
});

test('a refused camera leaves the other ways open', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await page.goto('#v=1&view=photo');
  await tap(button(page, 'Take a photo'));
  await expect(page.getByRole('alert')).toHaveText(/camera was refused.*Choose a picture/);
  await expect(page.locator('video')).toHaveCount(0);
});

test('a camera’s frame is read, and the camera then let go', async ({ page }) => {
  const paper = draw('paper', PAPER);
  await page.goto('#v=1&view=photo');
  const camera = await page.evaluateHandle(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = picture;
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      setInterval(() => canvas.getContext('2d')?.drawImage(picture, 0, 0), 100);
      const stream = canvas.captureStream();
      navigator.mediaDevices.getUserMedia = async () => stream;
      return stream;
    },
    [...paper],
  );
  await tap(button(page, 'Take a photo'));
  await tap(button(page, 'Read this board'));
  await expectBoard(page, seeNatively(paper).board);
  await expect.poll(() => camera.evaluate(({ active }) => active)).toBe(false);
});
