import { spawnSync } from 'node:child_process';
import { findBrowser, findOnPath } from './browsers.js';
import { runOrExit, runTool } from './project.js';

const BROWSER_PACKAGES = { chromium: 'chromium-headless-shell', firefox: 'firefox-esr' };
/** For CJK screenshots, the real node-hid against a virtual keyboard, and the kiosk's units. */
const OTHER_PACKAGES = ['fonts-noto-cjk', 'libusb-1.0-0', 'umockdev', 'socat', 'udev', 'systemd'];
/** For a certificate on loopback, and for child processes with little memory or disk. */
const SYSTEM_PACKAGES = ['openssl', 'util-linux'];
/** Safari's engine, which needs a display. */
const WEBKIT_PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth'];
/** For the kiosk's key lock: a browser with a window, real key presses, and policies of its own. */
const STATION_PACKAGES = ['chromium', 'xdotool', 'bubblewrap'];
/** Firefox decodes H.264 with it. The plain library has a version in its name; this one has none. */
const CODEC_PACKAGE = 'libavcodec-extra';

const missingBrowsers = () => Object.keys(BROWSER_PACKAGES).filter((kind) => !findBrowser(kind));

function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f=${db:Status-Status}', name]);
  return String(stdout) === 'installed';
}

function installFromApt() {
  const packages = [
    ...missingBrowsers().map((kind) => BROWSER_PACKAGES[kind]),
    ...[...OTHER_PACKAGES, ...SYSTEM_PACKAGES, ...WEBKIT_PACKAGES, ...STATION_PACKAGES].filter(
      (name) => !isInstalled(name),
    ),
    ...(String(spawnSync('ldconfig', ['-p']).stdout).includes('libavcodec') ? [] : [CODEC_PACKAGE]),
  ];
  if (packages.length === 0) return;
  console.error(`Installing ${packages.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runOrExit('apt-get', ['update', '-qq'], { env });
  // Debian has them all; its relatives lack the browsers, which then come from Playwright.
  const known = packages.filter((name) => spawnSync('apt-cache', ['show', name]).stdout.length > 0);
  runOrExit('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...known], { env });
}

/** Uses the browsers that are there. The rest comes from apt for root, else from Playwright. */
export function installTestTools() {
  if (process.getuid?.() === 0 && findOnPath('apt-get')) installFromApt();
  const missing = missingBrowsers();
  if (missing.length > 0 && runTool('@playwright/test/cli.js', ['install', ...missing]) !== 0) {
    console.error(`Could not install ${missing.join(' and ')}. Install by hand, then try again.`);
    process.exit(1);
  }
}
