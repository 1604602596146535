import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { expect, test } from './fixtures.ts';
import { BUILD, OXO, serve } from './machine.ts';

test('oxo serve is on loopback, and says what to do when the port is taken', ({ site }) => {
  const { hostname, port } = new URL(site);
  expect(hostname).toBe('127.0.0.1');
  const second = spawnSync(OXO, ['serve', '--port', port], { encoding: 'utf8', timeout: 60_000 });
  expect(second.status).toBe(1);
  expect(second.stderr).toContain('pass another with --port');
});

test('a range gets the bytes that there are, and no promise of more', async ({ site }) => {
  const book = readFileSync(`${BUILD}/web/connect4.book`);
  const size = book.length;
  for (const [range, status, contentRange, body] of [
    ['10-19', 206, `bytes 10-19/${size}`, book.subarray(10, 20)],
    ['0-1048575', 206, `bytes 0-${size - 1}/${size}`, book],
    [`${size - 1}-`, 206, `bytes ${size - 1}-${size - 1}/${size}`, book.subarray(-1)],
    ['-5', 206, `bytes ${size - 5}-${size - 1}/${size}`, book.subarray(-5)],
    ['-9999999', 206, `bytes 0-${size - 1}/${size}`, book],
    [`${size}-`, 416, `bytes */${size}`, Buffer.of()],
    ['0-1,9999999-', 200, null, book],
  ] as const) {
    const response = await fetch(`${site}connect4.book`, { headers: { range: `bytes=${range}` } });
    expect([range, response.status, response.headers.get('content-range')]).toEqual([
      range,
      status,
      contentRange,
    ]);
    expect(body.equals(Buffer.from(await response.arrayBuffer()))).toBe(true);
  }
});

test('idle connections keep nobody waiting', async ({ site }) => {
  const { hostname, port } = new URL(site);
  const idle = Array.from({ length: 40 }, () => connect(Number(port), hostname).resume());
  // Half a request each, for which the server will wait some seconds.
  for (const socket of idle) socket.write('GET / HTTP/1.1\r\n');
  await Promise.all(idle.map((socket) => once(socket, 'connect')));
  expect((await fetch(site)).status).toBe(200);
  expect(idle.filter((socket) => socket.bytesRead > 0 || socket.closed)).toHaveLength(0);
  for (const socket of idle) socket.destroy();
});

test('an installed oxo finds its page, and serves nothing else', async () => {
  const prefix = test.info().outputPath();
  const oxo = `${prefix}/bin/oxo`;
  cpSync(OXO, oxo);
  const without = spawnSync(oxo, ['serve'], { encoding: 'utf8', timeout: 60_000 });
  expect(without.status).toBe(1);
  expect(without.stderr).toContain('--target web');

  const site = `${prefix}/share/oxo/web`;
  mkdirSync(site, { recursive: true });
  writeFileSync(`${site}/index.html`, 'the page');
  writeFileSync(`${site}/../private.txt`, 'not the page');
  symlinkSync('../private.txt', `${site}/link.txt`);

  const { address, stop } = await serve(oxo);
  const page = await (await fetch(address)).text();
  const others = ['..%2Fprivate.txt', 'link.txt', 'missing'].map((path) => fetch(address + path));
  const statuses = (await Promise.all(others)).map(({ status }) => status);
  expect(await stop()).toBe(130);
  expect(page).toBe('the page');
  expect(statuses).toEqual([404, 404, 404]);
});
