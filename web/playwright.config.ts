import { defineConfig } from '@playwright/test';
import { BUILD, launchOptions } from './tests/machine.ts';

// No test measures time, so the limits are only there to end a test that hangs.
export default defineConfig({
  testDir: 'tests',
  outputDir: `${BUILD}/web-build/test-results`,
  workers: 1,
  reporter: 'list',
  timeout: 300_000,
  expect: { timeout: 90_000 },
  use: { launchOptions, contextOptions: { reducedMotion: 'reduce' } },
});
