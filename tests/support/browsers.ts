import { chromium, type LaunchOptions } from '@playwright/test';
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

export const FIREFOX: LaunchOptions = {
  ...(firefox && { channel: 'moz-firefox', executablePath: firefox }),
  firefoxUserPrefs: {
    'network.dns.disabled': true,
    // Firefox tests the page without WebGL, which it has on some computers and lacks on others.
    'webgl.disabled': true,
  },
};

export const launchChromium = () => chromium.launch(CHROMIUM);
