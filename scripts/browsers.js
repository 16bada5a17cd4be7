import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;

const BROWSERS = {
  chromium: {
    // The headless shell draws no browser window, which makes each test a third faster.
    names: [
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ],
    paths: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      join(PROGRAMFILES, 'Google/Chrome/Application/chrome.exe'),
      join(LOCALAPPDATA, 'Google/Chrome/Application/chrome.exe'),
    ],
  },
  firefox: {
    names: ['firefox-esr', 'firefox'],
    paths: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      join(PROGRAMFILES, 'Mozilla Firefox/firefox.exe'),
    ],
  },
};

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** An installed browser, or the one that KEYWRIGHT_CHROMIUM or KEYWRIGHT_FIREFOX names. */
export function findBrowser(kind) {
  const { names, paths } = BROWSERS[kind];
  return (
    process.env[`KEYWRIGHT_${kind.toUpperCase()}`] ?? findOnPath(...names) ?? paths.find(existsSync)
  );
}
