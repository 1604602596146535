import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { BUILD } from './machine.ts';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** A static host of a folder under a sub-path, whose files a test can change and which it can stop. */
export async function host(folder = `${BUILD}/web`) {
  const changed = new Map<string, string>();
  const read = (name: string) => readFileSync(`${folder}/${name}`);
  const server = createServer((request, response) => {
    const name = request.url?.replace(/^\/games\/oxo\//, '') || 'index.html';
    if (!existsSync(`${folder}/${name}`)) return response.writeHead(404).end();
    response.setHeader('Content-Type', TYPES[extname(name)] ?? 'application/octet-stream');
    response.setHeader('Cache-Control', 'no-store');
    return response.end(changed.get(name) ?? read(name));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/oxo/`,
    read,
    changed,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
