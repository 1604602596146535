import { button, cell, choose, expect, expectAccessible, playMoves, test } from './fixtures.ts';

const TWO_PLAYERS = '#v=1&o=human';

test('the engine replies, and undo, redo and the back button follow', async ({ page }) => {
  await page.goto('');
  await playMoves(page, 'a1');
  await expect(page.getByRole('status')).toHaveText('X to moveO played b2');
  expect(page.url()).toMatch(/#v=1&moves=a1,b2&engine=2$/);

  await button(page, 'Undo').click();
  await expect(cell(page, 'a1')).toHaveAccessibleName('a1, empty');
  await button(page, 'Redo').click();
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, O, last move');
  await page.goBack();
  await expect(cell(page, 'a1')).toHaveAccessibleName('a1, empty');
});

test('two perfect players draw', async ({ page }) => {
  await page.goto('');
  await choose(page, 'You play', 'Neither');
  await button(page, 'Play on from here').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Draw');
  await expect(page.getByText('No move gave up anything.')).toBeVisible();
});

test('the keyboard plays, and verdicts are in words', async ({ page }) => {
  await page.goto(TWO_PLAYERS);
  await page.getByRole('switch', { name: 'Verdicts' }).press('Space');
  await cell(page, 'a3').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(cell(page, 'b3')).toHaveAccessibleName('b3, empty, loses in 3');
  for (const key of ['ArrowUp', 'Space']) await page.keyboard.press(key);
  await expect(cell(page, 'a1')).toContainText('wins in 3');
  await expect(page.getByText('With perfect play: X wins in 3 moves.')).toBeVisible();
  await expectAccessible(page);
});

test('the review lets the loser retry before it shows the answer', async ({ page }) => {
  await page.goto(`${TWO_PLAYERS}&verdicts=1`);
  await playMoves(page, 'a1 a2 b2 c3 b1 c1 b3');
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText("O's a2 turned a draw into a loss.");
  await expect(review).not.toContainText('b2');
  await expectAccessible(page);

  await button(page, 'Try again').click();
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, empty');
  await cell(page, 'c3').click();
  await expect(page.getByRole('status')).toContainText('Not c3. Try another.');
  await cell(page, 'b2').click();
  await expect(page.getByRole('status')).toContainText('Yes: b2 holds the draw.');

  await review.getByRole('slider').press('ArrowRight');
  await expect(review).toContainText('After O a2: X wins in 3 moves.');
  await review.getByRole('slider').press('ArrowLeft');
  await button(page, 'Play on from here').click();
  await expect(page).toHaveURL(/moves=a1,b2&o=human/);
});

test('an unfinished game’s review lists both sides’ mistakes, and draws why', async ({ page }) => {
  await page.goto(`${TWO_PLAYERS}&moves=a3,a2,b3,b2,a1`);
  await button(page, 'Review the game so far').click();
  const mistakes = page.getByRole('region', { name: 'Review' }).getByRole('listitem');
  await expect(mistakes).toContainText(["X's a1", "O's b2", "O's a2"]);
  await button(mistakes.last(), 'Show why').click();
  await expect(page.getByRole('status')).toContainText('Playing b2 would have held the draw.');
  await expect(page.getByText('O cannot block both a1 and b3.')).toBeVisible();
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, empty, X at step 2');
  await expect(page.locator('.rows polyline')).toHaveCount(2);
  await expectAccessible(page);
});

test('a verdict has its reason, until the position changes', async ({ page }) => {
  await page.goto(`${TWO_PLAYERS}&game=connect4&moves=d1,d2,e1,e2&verdicts=1`);
  await expect(page.getByText('With perfect play')).toBeVisible();
  await button(page, 'Why?').click();
  await expect(page.getByText('c1 makes a fork on b1-e1 and c1-f1.')).toBeVisible();
  await page.getByLabel('The move to explain').selectOption('f1');
  await expect(page.getByText('f1 makes a fork')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.locator('.ghost')).toHaveCount(0);
});

test('gomoku has numbered stones, and shows a forced win as its sequence', async ({ page }) => {
  await page.goto(`${TWO_PLAYERS}&game=15,15,5,exact&verdicts=1&moves=h8,a1,i8,a15,j9,o1,j10,o15`);
  await expect(page.getByLabel('Exactly five')).toBeChecked();
  await expect(cell(page, 'j9')).toHaveText('5');
  await button(page, /^Proved/).click();
  await expect(button(page, /Black at step 5$/)).toBeVisible();
  await expectAccessible(page);
});

test('gomoku’s lines are in sight with the whole board, and say that they go on', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${TWO_PLAYERS}&game=gomoku&verdicts=1&moves=h8,i9`);
  const lines = page.getByRole('list', { name: 'Lines to draw' }).getByRole('button');
  await expect(lines).toHaveText(Array(5).fill(/…$/));
  await expect(lines.last()).toBeInViewport({ ratio: 1 });
  await lines.last().click();
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
});

test('a proved line that stops before the end says so', async ({ page }) => {
  await page.goto(`${TWO_PLAYERS}&verdicts=1&moves=a1,a2,b1,c1`);
  await expect(button(page, /^Proved/)).toHaveText(/\d$/);
  await page.goto(`${TWO_PLAYERS}&verdicts=1&game=connect4`);
  await expect(button(page, /^Proved/)).toHaveText(/…$/);
});

test('a numbered level plays, and stays in the link', async ({ page }) => {
  await page.goto('#v=1&game=connect4');
  await choose(page, 'Level', '3');
  await playMoves(page, 'd1');
  await expect(page).toHaveURL(/engine=2&o=3$/);
});

test('a pasted position loads, and a wrong one loses nothing', async ({ page }) => {
  await page.goto(`${TWO_PLAYERS}&moves=c1`);
  await page.getByText('Type or paste a position').click();
  const field = page.getByRole('textbox');
  await field.fill('xo../..../..../....');
  await button(page, 'Load').click();
  await expect(page.getByRole('alert')).toContainText('choose that game first');
  await expect(field).toHaveValue('xo../..../..../....');
  await expect(cell(page, 'c1')).toHaveAccessibleName('c1, X, last move');
  await choose(page, 'Game', '4×4');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await choose(page, 'Game', 'Tic-tac-toe');

  await field.fill('X | O |  \n---+---+---\n  | X |  \n---+---+---\n  |   |  ');
  await button(page, 'Load').click();
  await expect(page).toHaveURL(/start=o:xo\.\/\.x\.\/\.\.\./);
  await field.fill('5 7 3');
  await button(page, 'Load').click();
  await expect(page).toHaveURL(/#v=1&moves=b2,a1,c3&loaded=3&o=human$/);
});

test('a long search shows its progress, and is dropped with its position', async ({
  page,
  context,
}) => {
  // On a slow clock, the search outlasts the test however slow the machine.
  await context.route('**/browser_worker-*.js', async (route) => {
    const response = await route.fetch();
    const slowClock =
      'const realNow = performance.now.bind(performance); performance.now = () => realNow() / 10;';
    await route.fulfill({ response, body: `${slowClock}\n${await response.text()}` });
  });
  await page.goto('#v=1&game=15,15,5&o=human&verdicts=1&moves=h8');
  await expect(page.getByRole('progressbar', { name: 'Searching' })).toBeVisible();
  await expect(button(page, /estimated at \d+%$/)).toHaveCount(5);

  const dropped = Promise.race(
    page.workers().map((worker) => worker.waitForEvent('close', { timeout: 0 }).catch(() => {})),
  );
  await page.getByLabel('Tic-tac-toe').click();
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, empty, draws');
  await dropped;
});

test('the weights come only for five in a row, and damaged ones are reported', async ({
  page,
  context,
}) => {
  let fetched = 0;
  await context.route('**/gomoku.weights', (route) => {
    fetched++;
    return route.fulfill({ body: 'not weights' });
  });
  await page.goto(`${TWO_PLAYERS}&verdicts=1&game=connect4&start=445566`);
  await expect(cell(page, 'c1')).toHaveAccessibleName('c1, empty, wins in 1');
  expect(fetched).toBe(0);
  await page.goto(`${TWO_PLAYERS}&verdicts=1&game=15,15,5&start=h8`);
  await expect(page.getByRole('alert')).toContainText('without its learned evaluation');
});

test('a rack is chosen by name, and only then are its weights fetched', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  await page.goto(`${TWO_PLAYERS}&verdicts=1&game=5,4,4,gravity&start=223`);
  await expect(cell(page, 'a1')).toHaveAccessibleName(/wins|draws|loses/);
  expect(fetched).not.toContain('/rack.weights');
  await choose(page, 'Game', '9×7 rack');
  await expect(page).toHaveURL(/game=9,7,4,gravity/);
  await expect(cell(page, 'e1')).toHaveAccessibleName(/%/);
  expect(fetched).toContain('/rack.weights');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('in renju a forbidden cell is marked, and a press on it is refused with its lines', async ({
  page,
}) => {
  await page.goto(`${TWO_PLAYERS}&game=15,15,5,renju&moves=f8,a1,g8,c1,h9,e1,h10,g1`);
  await expect(page.locator('.forbidden')).toHaveCount(1);
  await expect(cell(page, 'h8')).toHaveAccessibleName(/forbidden: two open threes/);
  await cell(page, 'h8').click({ force: true });
  await expect(page.getByRole('alert')).toContainText('two open threes, on e8-h8 and h7-h10');
  await expect(page.locator('.rows polyline')).toHaveCount(2);
  await expect(page).toHaveURL(/h10,g1&/);
  await cell(page, 'e8').click();
  await expect(page.locator('.forbidden, .foul, .rows')).toHaveCount(0);
});

test('the book comes only for Connect Four, and a damaged one is reported', async ({
  page,
  context,
}) => {
  let fetched = 0;
  await context.route('**/connect4.book', (route) => {
    fetched++;
    return route.fulfill({ body: 'not a book' });
  });
  await page.goto(`${TWO_PLAYERS}&verdicts=1`);
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, empty, draws');
  expect(fetched).toBe(0);
  await page.goto(`${TWO_PLAYERS}&verdicts=1&game=connect4&start=445566`);
  await expect(page.getByRole('alert')).toContainText('without its opening book');
  await expect(cell(page, 'c1')).toHaveAccessibleName('c1, empty, wins in 1');
});
