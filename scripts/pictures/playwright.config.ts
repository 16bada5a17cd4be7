import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

/** `npm run pictures` makes the manual's pictures from the built app, as a browser test would. */
export default defineConfig({
  ...tests,
  testDir: '.',
  workers: 1,
  use: { ...tests.use, viewport: { width: 1200, height: 750 } },
  projects: tests.projects?.slice(0, 1),
});
