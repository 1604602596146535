import { defineConfig } from '@playwright/test';
import { BUILD, launchOptions } from './tests/machine.ts';

// No test measures time, so the limits are only there to end a test that hangs.
export default defineConfig({
  outputDir: `${BUILD}/web-build/test-results`,
  workers: 1,
  reporter: 'list',
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: { launchOptions, serviceWorkers: 'block' },
  projects: [
    { name: 'tests', testDir: 'tests', use: { contextOptions: { reducedMotion: 'reduce' } } },
    { name: 'package', testDir: '../bindings/js/tests' },
    { name: 'pictures', testMatch: 'pictures.ts', use: { deviceScaleFactor: 1.5 } },
    { name: 'figures', testDir: '../bench/web', testMatch: 'figures.mts' },
  ],
});
