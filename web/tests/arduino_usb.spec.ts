// From the page, through a stand-in serial port, to a simulated chip with a real bootloader.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { button, cell, expect, expectAccessible, type Page, tab } from './fixtures.ts';
import { BUILD } from './machine.ts';
import { test, type UsbBoard } from './usb_board.ts';

const WRITE_PAGE = 0x64;
const READ_PAGE = 0x74;

const alert = (page: Page) => page.getByRole('alert');
const status = (page: Page) => page.getByRole('status');
const lines = (page: Page, pattern: RegExp) => page.getByRole('log').getByText(pattern);
const movesIn = (page: Page) => /moves=([^&]*)/.exec(page.url())?.[1]?.split(',') ?? [];
const isBlank = (flash: Buffer) => flash.subarray(0, 8192).every((byte) => byte === 0xff);

async function upload(page: Page, sketch: string) {
  await button(page, `Upload ${sketch}`).click();
  await expect(page.getByText(`${sketch} was written and checked.`)).toBeVisible({
    timeout: 200_000,
  });
}

/** By another reader of .hex files than the page's. */
async function expectFlashToHold(board: UsbBoard, sketch: string) {
  const binary = test.info().outputPath('program.bin');
  execFileSync('avr-objcopy', ['-Iihex', '-Obinary', `${BUILD}/firmware/${sketch}.hex`, binary]);
  const program = readFileSync(binary);
  expect((await board.flash()).subarray(0, program.length).equals(program)).toBe(true);
}

/** Calls `action` before the chip gets the page's command for the `nth` time. */
function before(board: UsbBoard, command: number, nth: number, action: () => unknown) {
  let count = 0;
  board.beforeWrite = ([first]) => first === command && ++count === nth && action();
}

test('one press uploads, and a game on the real buttons is the page’s', async ({ page, board }) => {
  const scripts: string[] = [];
  page.on('response', async (response) => {
    if (response.url().endsWith('.js')) scripts.push(await response.text().catch(() => ''));
  });
  const hasUploader = () => scripts.some((text) => text.includes('enterProgrammingMode'));
  await page.goto('#v=1&view=arduino');
  await expect(lines(page, /^ready$/)).toHaveCount(1);
  await expect(page.getByText('Uploading replaces the program that is on it.')).toBeVisible();
  expect(hasUploader()).toBe(false);

  await upload(page, 'LedBoard');
  expect(hasUploader()).toBe(true);
  await expectFlashToHold(board, 'LedBoard');
  await expect(status(page)).toHaveText('Your move, as O: here, or on the board.');
  await expect(page.getByRole('group', { name: 'LED board' })).toHaveCount(0);
  await expectAccessible(page);

  async function pressFirstFree() {
    const stones = await button(page, /^.\d, [XO]/).count();
    const label = await button(page, /, empty/)
      .first()
      .getAttribute('aria-label');
    await board.pressCell(label?.slice(0, 2) ?? '');
    await expect.poll(() => movesIn(page).length).toBe(stones + 2);
    await expect(button(page, /^.\d, [XO]/)).toHaveCount(stones + 2);
  }
  await pressFirstFree();
  await tab(page, 'Play').click();
  await page.getByRole('switch', { name: 'Verdicts' }).click();
  await expect(button(page, /, empty, (loses|draws)/).first()).toBeVisible();
  while (!(await status(page).textContent())?.match(/wins|draw/i)) await pressFirstFree();
  await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
  const moves = movesIn(page);

  await tab(page, 'Arduino').click();
  await expect(status(page)).toHaveText(/^(The Uno has won|A draw)\.$/);
  await expect(lines(page, /^(human|move) /)).toHaveText(moves.map((move) => new RegExp(move)));
  await expect(lines(page, /^edit$/)).toHaveCount(0);

  await button(page, 'Disconnect').click();
  await expect(status(page)).toHaveText(/^(Blue wins|A draw)/);
  expect(movesIn(page)).toEqual(moves);
});

test('a real Connect Four takes over the page’s game, whatever happens meanwhile', async ({
  page,
  board,
}) => {
  const game = 'game=connect4&moves=d1,d2,d3,d4,c1&engine=1,3,5&x=perfect&o=human';
  await page.goto(`#v=1&view=arduino&sketch=ConnectFour&${game}`);

  // The user looks at another sketch and another view during the upload.
  let resume = () => {};
  const resumed = new Promise<void>((resolve) => (resume = resolve));
  const isHalfWritten = new Promise<void>((resolve) =>
    before(board, WRITE_PAGE, 105, () => {
      resolve();
      return resumed;
    }),
  );
  await button(page, 'Upload ConnectFour').click();
  await isHalfWritten;
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.2/);
  await page.getByLabel('Minimal').click();
  await expect(page.getByText('Writing ConnectFour…')).toBeVisible();
  await expect(button(page, 'Upload Minimal')).toBeDisabled();
  await tab(page, 'Tree').click();
  await tab(page, 'Arduino').click();
  // Somebody presses Drop while the position is being set up.
  board.beforeWrite = async (bytes) => {
    if (!Buffer.from(bytes).toString().startsWith('d1')) return;
    board.beforeWrite = undefined;
    await board.pressPin(5);
  };
  resume();

  await expect(status(page)).toHaveText(/^Your move, as O/, { timeout: 200_000 });
  await expectFlashToHold(board, 'ConnectFour');
  await expect(page.getByText('This game is also the one in the other views.')).toBeVisible();
  await expect(lines(page, /^edit$/)).toHaveCount(2);
  await expect(button(page, /^.\d, [XO]/)).toHaveCount(5);
  await board.pressPin(5);
  await expect(page).toHaveURL(/moves=d1,d2,d3,d4,c1,d5,..&engine=1,3,5,7/);
  await cell(page, 'g1').click();
  await expect(page).toHaveURL(/,d5,..,g1,..&/);

  await tab(page, 'Play').click();
  await button(page, 'Undo').click();
  await tab(page, 'Arduino').click();
  await expect(button(page, /^.\d, [XO]/)).toHaveCount(7);

  const address = page.url();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(() => scrollTo(0, 0));
  board.fault = 'unplugged';
  await expect(alert(page)).toContainText('The board was unplugged. Plug it in and connect again');
  await expect(alert(page)).toBeInViewport();
  await expect(lines(page, /^You start/)).toBeVisible();
  board.fault = undefined;
  await button(page, 'Connect').click();
  await expect(button(page, /^.\d, [XO]/)).toHaveCount(7);
  await expect(page).toHaveURL(address);
  await expect(alert(page)).toHaveCount(0);

  await button(page, 'Set up the wiring').click();
  await expect(status(page)).toHaveText(/^Set-up/);
  await button(page, 'Cancel set-up').click();
  await expect(status(page)).toHaveText(/^Your move, as O/);
  await expect(page).toHaveURL(address);
});

test('each failure names its fix, and the next upload works', async ({ page, board }) => {
  await page.goto('#v=1&view=arduino&sketch=Minimal');
  async function expectFailure(message: RegExp) {
    await button(page, 'Upload Minimal').press('Enter');
    await expect(alert(page)).toHaveText(message);
    await expect(button(page, 'Connect')).toBeEnabled();
  }
  for (const [fault, message] of [
    ['not chosen', /No port was chosen.*a cable that carries data/],
    ['busy', /could not be opened\. Close any program/],
    ['deaf', /No Uno or Nano answered.*Choose the port that appears/],
  ] as const) {
    board.fault = fault;
    await expectFailure(message);
  }
  expect(isBlank(await board.flash())).toBe(true);

  board.fault = undefined;
  before(board, WRITE_PAGE, 3, () => (board.fault = 'unplugged'));
  await expectFailure(/unplugged\. Plug it in, and upload again\. Until then/);
  board.fault = undefined;
  before(board, READ_PAGE, 1, () => board.order({ flip: 3000 }));
  await expectFailure(/read back is not what was written\. Upload again/);

  await upload(page, 'Minimal');
  await expect(alert(page)).toHaveCount(0);
  await expect(lines(page, /^You start/)).toBeVisible();
  await expect(status(page)).toContainText('The board has told no game yet');

  // Another program's lines stay text, and its moves cannot spoil the page's game.
  const address = page.url();
  board.inject(`<img src=x>\n${'y'.repeat(450)}\ngame human\n  3 . . .\nready\n`);
  await expect(status(page)).toHaveText(/^Your move, as X/);
  board.inject('human z9\n');
  await expect(page.getByText('a move that the rules do not allow')).toBeVisible();
  await expect(lines(page, /^<img src=x>$/)).toBeVisible();
  await expect(lines(page, /^y+$/)).toHaveCount(3);
  await expect(page).toHaveURL(address);

  // A sketch from before `edit` cannot take the page's game.
  board.beforeWrite = () => board.inject('error that is no cell and no command; type help\n');
  await page.goto('#v=1&view=arduino&moves=b2,a1');
  await expect(page.getByText('too old to take a position: upload it again')).toBeVisible();

  await tab(page, 'Play').click();
  board.fault = 'unplugged';
  await expect(alert(page)).toContainText('The board was unplugged');
});

test.describe(() => {
  test.use({ model: 'old-nano' });

  test('an old Nano takes the upload at its own speed', async ({ page, board }) => {
    await page.goto('#v=1&view=arduino&sketch=Serial4x4');
    await upload(page, 'Serial4x4');
    await expectFlashToHold(board, 'Serial4x4');
    await cell(page, 'b2').click();
    await expect(page).toHaveURL(/game=4,4,4&moves=b2,..&engine=2/);
    await board.order({ reset: true });
    await expect(page).not.toHaveURL(/moves=/);
    await button(page, 'Bring back the game before').click();
    await expect(cell(page, 'b2')).toHaveAccessibleName('b2, X');
  });
});

test.describe(() => {
  test.use({ model: 'atmega168' });

  test('another chip is refused before anything is written', async ({ page, board }) => {
    await page.goto('#v=1&view=arduino&sketch=Minimal');
    await button(page, 'Upload Minimal').click();
    await expect(alert(page)).toContainText(/signature 1e 94 06.*nothing was written/);
    expect(isBlank(await board.flash())).toBe(true);
  });
});

test('a browser without Web Serial is told what to use', async ({ page }) => {
  await page.addInitScript('delete Navigator.prototype.serial');
  await page.goto('#v=1&view=arduino&sketch=Minimal');
  await button(page, 'Upload Minimal').click();
  await expect(alert(page)).toContainText('Open the page in Chrome or Edge on a computer');
  await page.evaluate('Object.defineProperty(window, "isSecureContext", { value: false })');
  await button(page, 'Connect').click();
  await expect(alert(page)).toContainText('only from a page on HTTPS');
});
