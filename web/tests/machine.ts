// The programs that the tests and the benchmark run.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const BUILD = resolve(process.env.OXO_BUILD ?? '../build/release');
export const OXO = `${BUILD}/oxo`;

export const which = (program: string) =>
  execFileSync('which', [program], { encoding: 'utf8' }).trim();

// For each test's window, Chromium would start processes to draw its own toolbar and to stand by.
const COSTLY = 'InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';
// The flag replaces Playwright's own list, of which these bear on input and navigation.
const UNSTEADY = 'PaintHolding,RenderDocument,BoundaryEventDispatchTracksNodeRemoval,HttpsUpgrades';
const ONLINE = 'MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate';

export const launchOptions = {
  executablePath: which('chromium'),
  args: ['--disable-gpu', '--disable-quic', `--disable-features=${COSTLY},${UNSTEADY},${ONLINE}`],
};

/** Starts `oxo serve` on a free port. */
export async function serve(oxo = OXO) {
  const server = spawn(oxo, ['serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(server, 'exit');
  const [line] = await Promise.race([once(server.stdout, 'data'), exited]);
  const address = new URL(String(line).trim()).href;
  async function stop(): Promise<number> {
    server.kill('SIGINT');
    return (await exited)[0];
  }
  return { address, stop };
}

/** The native engine's JSON answers to a batch of positions. */
export function askNative(command: string[], positions: string[]): Record<string, unknown>[] {
  const input = positions.join('\n');
  return execFileSync(OXO, [...command, '--batch', '--json'], { input, encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
