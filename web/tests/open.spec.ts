// Positions as people paste them, and games as files.

import { readFileSync } from 'node:fs';
import { button, cell, choose, expect, type Page, playMoves, test } from './fixtures.ts';
import { askNative } from './machine.ts';

const GOMOKU = /game=15,15,5&moves=h8,i9&/;

async function start(page: Page, fields = '') {
  await page.goto(`#v=1&o=human${fields}`);
  await page.getByText('Type or paste a position').click();
}

async function paste(page: Page, text: string) {
  await page.getByRole('textbox').fill(text);
  await button(page, 'Load').press('Enter');
}

/** Each file is its name, and its bytes or how many it has. */
function drop(page: Page, ...files: [string, number[] | number][]) {
  return page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of all) {
      const file = new File([new Uint8Array(bytes as number[])], name);
      if (typeof bytes === 'number') file.arrayBuffer = () => Promise.reject();
      dataTransfer.items.add(file);
    }
    const isTaken = (type: string) =>
      !dispatchEvent(new DragEvent(type, { dataTransfer, cancelable: true }));
    if (!isTaken('dragover') || !isTaken('drop')) throw new Error('the browser would open it');
  }, files);
}

test('every form of a position can be pasted, and a link or saved game brings its game', async ({
  page,
}) => {
  await start(page);
  for (const [text, address] of [
    ['[[ 1  0  0]\n [ 0 -1  0]\n [ 0  0  0]]', 'start=x../.o./...&'],
    [' X | O |  \n---+---+---\n   |   |  \n---+---+---\n   |   |  ', 'start=xo./.../...&'],
    ['❌⬜⬜\n⬜⬜⭕\n⬜⬜⬜', 'start=x../..o/...&'],
    ['\tx\t\n\t\t\no\t\t', 'start=.x./.../o..&'],
    ['1. b2 a1 2. c3', 'moves=b2,a1,c3&'],
    ['https://connect4.gamesolver.org/?pos=4453', 'game=7,6,4,gravity&moves=d1,d2,e1,c1&'],
    ['(;GM[4];B[af])', 'game=15,15,5&moves=a10&'],
    ['(;GM[4]SZ[15];B[hh];W[ig])', 'game=15,15,5&moves=h8,i9&'],
    ['https://example.org/#v=1&moves=b2,a1', '#v=1&moves=b2,a1&'],
  ] as const) {
    await paste(page, text);
    await expect.poll(() => page.url()).toContain(address);
  }
  await button(page, 'Bring back the game before').click();
  await expect(page).toHaveURL(GOMOKU);

  await paste(page, 'xo./.x./...');
  await expect(page.getByRole('alert')).toContainText('choose that game first');
  await paste(page, 'https://example.org/#v=1&game=4,4,4&moves=b2,b2');
  await expect(page.getByRole('alert')).toContainText(/b2 is .*taken/);
  await expect(page).toHaveURL(GOMOKU);
});

test('a convention that the text cannot show is offered, and not guessed', async ({ page }) => {
  await start(page);
  const columns = JSON.stringify([[1, 2, 0, 0, 0, 0], ...Array(6).fill(Array(6).fill(0))]);
  for (const [game, text, offer, address] of [
    ['Gomoku', '12,3 11,4', 'Read as x,y', 'moves=m12,l11&'],
    ['Connect Four', '0 3 0 2', 'Count from 0', 'moves=a1,d1,a2,c1&'],
    ['Connect Four', columns, 'Read by column', '/o....../x......&'],
  ] as const) {
    await choose(page, 'Game', game);
    const before = page.url();
    await paste(page, text);
    await expect(page.getByRole('alert')).toContainText(`press “${offer}”`);
    await expect(page.getByRole('alert')).not.toContainText('--');
    expect(page.url()).toBe(before);
    await button(page, offer).click();
    await expect.poll(() => page.url()).toContain(address);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('who began, and which game of several, are asked with a button for each', async ({ page }) => {
  await start(page);
  await choose(page, 'Game', 'Connect Four');
  await paste(page, `${'⚪⚪⚪⚪⚪⚪⚪\n'.repeat(5)}🔴⚪⚪🟡⚪⚪⚪`);
  await expect(button(page, 'Red began')).toBeVisible();
  await button(page, 'Yellow began').click();
  await expect.poll(() => page.url()).toMatch(/start=o:.*\/x..o...&/);

  await paste(page, '(;GM[4]SZ[15];B[aa])(;GM[4]SZ[15];B[hh];W[ig])');
  await button(page, 'Game 2').click();
  await expect(page).toHaveURL(GOMOKU);
});

test('a dropped file opens in any view, or says why not and changes nothing', async ({ page }) => {
  await page.goto('#v=1&view=timeline&moves=b2');
  await page.getByRole('navigation').waitFor();
  const bytes = (text: string) => [...Buffer.from(text, 'latin1')];
  // The comment is in Shift JIS, and its last byte is a backslash's.
  const sgf = bytes('(;SZ[15]C[\x95\x5c];B[hh];W[ig])');
  await drop(page, ['game.sgf', sgf]);
  await expect(cell(page, 'i9')).toHaveAccessibleName('i9, White, last move');

  const alert = page.getByRole('alert');
  await drop(page, ['film.mp4', (16 << 20) + 1]);
  await expect(alert).toHaveText('“film.mp4” was not opened: it is over 16 MiB.');
  await drop(page, ['empty.sgf', []]);
  await expect(alert).toContainText('it is empty');
  await drop(page, ['cut.sgf', sgf.slice(0, -3)]);
  await expect(alert).toContainText('cut short');
  await drop(page, ['a.sgf', sgf], ['b.sgf', sgf]);
  await expect(alert).toContainText('one file at a time');
  await drop(page, ['moves.txt', bytes('12,3 11,4')]);
  await expect(alert).toContainText('Read as x,y');
  await expect(page).toHaveURL(GOMOKU);
  await button(page, 'Read as x,y').click();
  await expect(page).toHaveURL(/moves=m12,l11/);
});

test('a saved game opens again, in the page and in the command', async ({ page }) => {
  await page.goto('#v=1&game=4,3,3,gravity&start=..../..../x...&o=human');
  await playMoves(page, 'b1 b2');
  await button(page, 'Undo').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Save as SGF').click();
  const file = await (await downloading).path();
  const sgf = readFileSync(file, 'utf8').replaceAll('\n', '');
  expect(askNative(['solve'], [sgf])).toMatchObject([{ position: '..../.x../xo..', turn: 'o' }]);

  await choose(page, 'Game', 'Gomoku');
  await page.getByLabel('Open a file').setInputFiles(file);
  await expect(page).toHaveURL(/game=4,3,3,gravity&start=o:.{10}x\.\.\.&moves=b1,b2&/);
});

test('in an exact game, no view takes a longer row for a win', async ({ page }) => {
  await page.goto('#v=1&game=5,2,3,exact&start=xx.x./oo..o&o=human&verdicts=1');
  await expect(page.getByLabel('Exact:')).toBeChecked();
  await expect(cell(page, 'c2')).toHaveAccessibleName('c2, empty, loses in 1');
  await page.goto('#v=1&game=5,2,3,exact&start=xx.x./oo..o&view=tree&step=last');
  await expect(page.locator('.sentence')).toContainText('X plays c1, worth 0');
  await page.goto('#v=1&game=5,2,3,exact&start=xx.x./oo..o&moves=c2&o=human');
  await expect(page.getByRole('status')).toContainText('O to move');
});

test('moves that fit another game offer it, and columns may be letters', async ({ page }) => {
  for (const text of ['4453', 'd d e c']) {
    await page.goto('about:blank');
    await start(page);
    await paste(page, text);
    await expect(page.getByRole('alert')).toContainText('This fits another game.');
    await expect(button(page, /^Open as/)).toHaveText(['Open as Connect Four']);
    await button(page, /^Open as/).click();
    await expect(page).toHaveURL(/game=7,6,4,gravity&moves=d1,d2,e1,c1&/);
  }
});
