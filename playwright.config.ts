import { defineConfig } from '@playwright/test';
import { CHROMIUM, FIREFOX } from './tests/support/browsers';
import type { Options } from './tests/support/e2e/test';

/**
 * A test runs in Chromium through the daemon. `@webhid` or `@firefox` in its title runs it that way
 * too, and `@webhid-only` or `@firefox-only` runs it that way alone.
 */
export default defineConfig<Options>({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  // The tests load the built server, which needs no second compiling.
  build: { external: ['**/build/server/**'] },
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends part of its time waiting for frames, so two workers leave two cores idle at times.
  workers: 3,
  reporter: 'list',
  // Deadlines only catch hangs: no test measures speed, and a busy machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
    colorScheme: 'dark',
    // Copying the page at each step would slow every test by half. `--trace on` does that too.
    trace: { mode: 'retain-on-failure', snapshots: false, screenshots: false },
    screenshot: 'only-on-failure',
  },
  projects: [
    {
      name: 'daemon',
      grepInvert: /@webhid-only|@firefox-only/,
      use: { connection: 'daemon', serviceWorkers: 'block', launchOptions: CHROMIUM },
    },
    {
      name: 'webhid',
      grep: /@webhid/,
      use: { connection: 'webhid', serviceWorkers: 'block', launchOptions: CHROMIUM },
    },
    {
      name: 'firefox',
      grep: /@firefox/,
      use: { connection: 'daemon', browserName: 'firefox', launchOptions: FIREFOX },
    },
  ],
});
