import { type Browser, chromium, expect } from '@playwright/test';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findOnPath } from '../../../scripts/browsers.js';
import { CHROMIUM } from '../browsers';
import { homeEnv, tempFolder } from '../cli';

const TOOLS = ['chromium', 'Xvfb', 'xdotool', 'bwrap'];
export const hasStationTools = TOOLS.every((name) => findOnPath(name));

if (!hasStationTools && process.env.KEYWRIGHT_REQUIRE_ALL) {
  throw new Error(`Not all of ${TOOLS.join(', ')} are installed (Linux only)`);
}

/** A file of the manual's recipe, for a daemon at this address. */
const recipe = (name: string, url: string) =>
  readFileSync(new URL(`../../../docs/kiosk/${name}`, import.meta.url), 'utf8').replaceAll(
    'http://127.0.0.1:6161',
    url,
  );

export const shippedPolicies = (url: string): object =>
  JSON.parse(recipe('keywright-policies.json', url));

export interface StationOptions {
  readonly policies?: object;
  /** Leaves out `--app`, which by itself turns many shortcuts off. */
  readonly hasShortcuts?: boolean;
}

/**
 * Chromium in a window, started as the manual's unit starts it, and worked by real key presses.
 * It sees a policy folder of its own, so no other browser on this computer is affected.
 */
export async function launchStation(url: string, { policies = {}, hasShortcuts }: StationOptions) {
  const [home, etc] = [tempFolder(), tempFolder()];
  const [profile, downloads] = [join(home, 'profile'), join(home, 'Downloads')];
  mkdirSync(downloads);
  mkdirSync(join(etc, 'policies/managed'), { recursive: true });
  writeFileSync(join(etc, 'policies/managed/keywright.json'), JSON.stringify(policies));
  const [, flags] = /^ExecStart=.* chromium (.*)$/m.exec(recipe('keywright-screen.service', url))!;
  // It picks a free display and prints its number. A reset after xdotool's exit would drop the browser.
  const screen = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', '1024x600x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const DISPLAY = `:${String((await once(screen.stdout, 'data'))[0]).trim()}`;
  const env = {
    ...process.env,
    ...homeEnv(home),
    XDG_CONFIG_HOME: home,
    LANG: 'en_US.UTF-8',
    DISPLAY,
  };
  const sandbox = spawn(
    'bwrap',
    [
      ...[
        '--die-with-parent',
        '--dev-bind',
        '/',
        '/',
        '--ro-bind',
        etc,
        '/etc/chromium',
        'chromium',
      ],
      ...[`--user-data-dir=${profile}`, '--remote-debugging-port=0', '--window-size=1024,600'],
      ...(process.getuid!() === 0 ? ['--no-sandbox'] : []),
      ...CHROMIUM.args!,
      ...flags!
        .replace('=wayland', '=x11')
        .replace(hasShortcuts ? '--app=' : '', '')
        .split(' '),
    ],
    { env, stdio: ['ignore', 'pipe', 'ignore'] },
  );
  // Each of the browser's processes holds this pipe, so it closes when the last has ended.
  const browserEnded = once(sandbox, 'close');
  sandbox.stdout.resume();
  const debuggers: Browser[] = [];

  const xdotool = async (...args: string[]) =>
    (await promisify(execFile)('xdotool', args, { env })).stdout.trim();

  return {
    xdotool,
    downloads,
    /** Waits until nothing writes to the profile, which could otherwise not be removed. */
    async close() {
      for (const each of debuggers) await each.close();
      sandbox.kill();
      await browserEnded;
      screen.kill();
    },
    /** The titles of the windows on the screen. */
    windows: async () =>
      (await xdotool('search', '--onlyvisible', '--name', '.', 'getwindowname', '%@')).split('\n'),

    /** Waits for the kiosk's window, and returns the way to list the tabs that a debugger may see. */
    async attach() {
      // Without a window manager, nothing else gives a window the focus.
      await expect(() =>
        xdotool('search', '--onlyvisible', '--name', '^Keywright', 'windowfocus'),
      ).toPass({ timeout: 60_000 });
      const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
      const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, {
        noDefaults: true,
      });
      debuggers.push(browser);
      return () => browser.contexts().flatMap((context) => context.pages());
    },
  };
}
