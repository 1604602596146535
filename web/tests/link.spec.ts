import { formatLink, HOME, type Link, parseLink } from '../src/link.ts';
import { button, cell, expect, test } from './fixtures.ts';

// Links of version 1 are out in the world. Add to this list, and never change it.
const KEPT: [string, Partial<Link>][] = [
  [
    '#v=1',
    {
      view: 'play',
      record: { game: '3,3,3', start: '', moves: [], undone: 0 },
      engine: [],
      players: { x: 'human', o: 'perfect' },
      verdicts: false,
      tree: { alpha_beta: false, faster_wins: false, depth: null },
      sketch: 'LedBoard',
    },
  ],
  [
    '#v=1&view=tree&game=4,4,4&start=o:x.../..../..../....&moves=b2,c3&undone=1&engine=1,2&x=easy&o=hard&verdicts=1&alphabeta=1&faster=1&depth=3&sketch=Minimal',
    {
      view: 'tree',
      record: { game: '4,4,4', start: 'o:x.../..../..../....', moves: ['b2', 'c3'], undone: 1 },
      engine: [1, 2],
      players: { x: 'easy', o: 'hard' },
      verdicts: true,
      tree: { alpha_beta: true, faster_wins: true, depth: 3 },
      sketch: 'Minimal',
    },
  ],
  [
    '#v=1&moves=b2,a1&guesses=2&loaded=1&waiting=1&example=4x4&step=1234&uno=human,easy,37',
    {
      guesses: [2],
      loaded: 1,
      waiting: true,
      example: '4x4',
      step: 1234,
      uno: { starter: 'human', level: 'easy', seed: 37 },
    },
  ],
  [
    '#v=1&view=puzzle&o=7&exercise=1&answers=:10,c3.b2:-10,b1:cut&of=4,4,4&puzzle=x:x.../..../..../o...&win=3&found=b2,c3',
    {
      view: 'puzzle',
      players: { x: 'human', o: '7' },
      exercise: true,
      answers: { '': 10, '/c3/b2': -10, '/b1': 'cut' },
      puzzle: {
        record: { game: '4,4,4', start: 'x:x.../..../..../o...', moves: ['b2', 'c3'], undone: 0 },
        moves: 3,
      },
    },
  ],
  [
    '#v=1&moves=a1,a2&o=human&level=3&review=1&mistake=2&why=1&tried=b2&puzzle=x../.../..o&counted=1',
    {
      level: '3',
      review: { mistake: 2, revealed: true, tried: 'b2' },
      puzzle: {
        record: { game: '3,3,3', start: 'x../.../..o', moves: [], undone: 0 },
        moves: 1,
        counted: true,
      },
    },
  ],
];

test('links of version 1 keep their meaning', () => {
  for (const [hash, link] of KEPT) {
    expect(parseLink(hash)).toMatchObject(link);
    expect(parseLink(formatLink(parseLink(hash)))).toEqual(parseLink(hash));
  }
  expect(parseLink('#v=1&utm_source=mail')).toEqual(HOME);
});

test('a damaged link gives a message and an empty board, and its text stays text', async ({
  page,
}) => {
  const damaged = [
    ['#moves=b2', 'no v=1'],
    ['#v=2', 'a later release'],
    ['#v=1&view=tre', 'view is not one of play'],
    ['#v=1&moves=b2,b2', 'move 2'],
    ['#v=1&moves=b2&undone=2', 'more moves are undone'],
    ['#v=1&start=xxx/xxx/...', 'cannot be opened'],
    ['#v=1&view=puzzle&puzzle=xxx/xxx/...', 'cannot be opened'],
    ['#v=1&view=puzzle&puzzle=x../.../...&win=2&found=b2', 'no move to find'],
    ['#v=1&moves=a1,a2&review=1&mistake=2&tried=a1', 'a1 is already taken'],
    ['#v=1&answers=b2', 'answers are not written like'],
    ['#v=1&depth=%E0%A4', 'depth is not a number'],
    ['#v=1&game=<b>bold</b>', '<b>bold</b>'],
    [`#v=1&moves=${'b2,'.repeat(3000)}`, 'longer than'],
  ] as const;
  for (const [hash, message] of damaged) {
    await page.goto('#v=1&o=human&moves=b2');
    await expect(cell(page, 'b2')).toHaveAccessibleName(/X/);
    await page.goto(hash);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(button(page, /, empty$/)).toHaveCount(9);
  }
});

test('a link opens with the punctuation of the sentence that it stood in', async ({ page }) => {
  for (const [given, clean] of [
    ['#v=1&o=human&verdicts=1.', '#v=1&o=human&verdicts=1'],
    ['#v=1&moves=b2,a1).', '#v=1&moves=b2,a1'],
    ['#v=1&start=xo./.../....', '#v=1&start=xo./.../..%2E'],
  ] as const) {
    await page.goto(given);
    await expect(page).toHaveURL(clean);
  }
});

test('a link in which it is the engine’s turn has it move', async ({ page }) => {
  await page.goto('#v=1&moves=a1');
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, O, last move');
});
