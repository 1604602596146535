// The system's own Firefox and WebKit, behind the little that one test needs of a browser.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, firefox } from '@playwright/test';
import { which } from './machine.ts';

export interface Driver {
  goto(address: string): Promise<unknown>;
  /** With the mouse, on the first element that `selector` finds. */
  click(selector: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Through WebDriver BiDi, which needs no patched browser. */
export async function driveFirefox(): Promise<Driver> {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: which('firefox-esr'),
    args: [],
  });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    click: (selector) => page.locator(selector).first().click(),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK through classic WebDriver, on a display of its own. */
export async function driveWebKit(home: string): Promise<Driver> {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      NO_AT_BRIDGE: '1',
    },
    stdio: 'ignore',
    detached: true, // So that the browser and the display can be ended with it.
  });
  const end = () => driver.pid && process.kill(-driver.pid);

  async function post(path: string, body: object) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 90_000 });
    const { sessionId } = await post('', {
      capabilities: { alwaysMatch: { timeouts: { implicit: 90_000 } } },
    });
    const command = (path: string, body = {}) => post(`/${sessionId}/${path}`, body);
    return {
      goto: (url) => command('url', { url }),
      async click(value) {
        const [element] = Object.values(await command('element', { using: 'css selector', value }));
        await command(`element/${element}/click`);
      },
      evaluate: (expression) =>
        command('execute/sync', { script: `return ${expression}`, args: [] }),
      close: async () => end(),
    };
  } catch (error) {
    end();
    throw error;
  }
}
