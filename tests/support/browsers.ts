import { chromium, type LaunchOptions } from '@playwright/test';
import { resolve } from 'node:path';
import { findBrowser } from '../../scripts/browsers.js';

/** Without an installed browser, Playwright uses its own. */
export const CHROMIUM: LaunchOptions = {
  executablePath: findBrowser('chromium'),
  args: [
    '--disable-background-networking',
    '--disable-quic',
    '--disable-gpu',
    '--enable-unsafe-swiftshader',
    // Whatever the browser wants from its maker, tests talk to loopback only.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
};

const firefox = findBrowser('firefox');

export const FIREFOX_DOWNLOADS = resolve(import.meta.dirname, '../../test-results/downloads');

/**
 * Playwright drives an ordinary Firefox through WebDriver BiDi, where three things differ:
 * - `fill()` sets a value in a way that React ignores, so use `pressSequentially()`.
 * - `dblclick()` arrives as two single clicks.
 * - A download raises no event, so look for the file in `FIREFOX_DOWNLOADS`.
 */
export const FIREFOX: LaunchOptions = {
  downloadsPath: FIREFOX_DOWNLOADS,
  ...(firefox && { channel: 'moz-firefox', executablePath: firefox }),
  firefoxUserPrefs: {
    'network.dns.disabled': true,
    // Firefox tests the page without WebGL, which it has on some computers and lacks on others.
    'webgl.disabled': true,
  },
};

export const launchChromium = () => chromium.launch(CHROMIUM);
