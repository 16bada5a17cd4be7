import { defineConfig } from '@playwright/test';
import { CHROMIUM, FIREFOX } from './tests/support/browsers';
import type { Options } from './tests/support/e2e/test';

/** Each test runs in Chromium through both connections, unless a tag says otherwise. */
export default defineConfig<Options>({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  // Deadlines only catch hangs: no test measures speed, and a busy machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1280, height: 800 }, actionTimeout: 30_000, reducedMotion: 'reduce' },
  projects: [
    {
      name: 'daemon',
      grepInvert: /@webhid-only|@firefox-only/,
      use: { connection: 'daemon', serviceWorkers: 'block', launchOptions: CHROMIUM },
    },
    {
      name: 'webhid',
      grepInvert: /@daemon-only|@firefox-only/,
      use: { connection: 'webhid', serviceWorkers: 'block', launchOptions: CHROMIUM },
    },
    {
      name: 'firefox',
      grep: /@firefox/,
      use: { connection: 'daemon', browserName: 'firefox', launchOptions: FIREFOX },
    },
  ],
});
