import { defineConfig } from '@playwright/test';
import { BUILD, launchOptions } from './tests/machine.ts';

const pageTests = {
  testDir: 'tests',
  use: { contextOptions: { reducedMotion: 'reduce' } },
} as const;

// No test measures time, so the limits are only there to end a test that hangs.
export default defineConfig({
  outputDir: `${BUILD}/web-build/test-results`,
  workers: 1,
  reporter: 'list',
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: { launchOptions, serviceWorkers: 'block' },
  projects: [
    { name: 'tests', testIgnore: 'browsers.spec.ts', ...pageTests },
    {
      name: 'other-browsers',
      testMatch: 'browsers.spec.ts',
      // It holds the browsers' homes, which a run of another project must not empty.
      outputDir: `${BUILD}/web-build/other-browsers`,
      ...pageTests,
    },
    { name: 'package', testDir: '../bindings/js/tests' },
    { name: 'pictures', testMatch: 'pictures.ts', use: { deviceScaleFactor: 1.5 } },
    { name: 'figures', testDir: '../bench/web', testMatch: 'figures.mts' },
  ],
});
