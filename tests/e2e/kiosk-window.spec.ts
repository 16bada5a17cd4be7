import type { Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { startKiosk } from '../support/e2e/kiosk';
import {
  hasStationTools,
  launchStation,
  shippedPolicies,
  type StationOptions,
} from '../support/e2e/station';
import { test as base, expect } from '../support/e2e/test';

type Station = Awaited<ReturnType<typeof launchStation>>;

const test = base.extend<{ open: (options: StationOptions) => Promise<Station> }>({
  async open({ rig }, use) {
    const stations: Station[] = [];
    await startKiosk(rig, { idleSeconds: 3600, hasSound: false });
    await use(
      async (options) => stations[stations.push(await launchStation(rig.url, options)) - 1]!,
    );
    for (const station of stations) await station.close();
  },
});

// These browsers are ended from outside, after which Playwright cannot collect a trace.
test.use({ trace: 'off' });
test.skip(!hasStationTools, 'chromium, Xvfb, xdotool and bwrap are not all installed.');

const SHORTCUTS = [
  ...['o', 'j', 'h', 's', 'p', 'u', 'r', 't', 'n', 'w', 'shift+n', 'shift+i', 'shift+w'].map(
    (keys) => `ctrl+${keys}`,
  ),
  ...['alt+Home', 'alt+F4', 'shift+Escape', 'F1', 'F5', 'F11', 'F12'],
];

const span = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => String(first + at));
/** X's numbers for the keys of a full-size ANSI keyboard. xdotool would read a lone 9 as the digit. */
const ALL_KEYS = [
  'Escape',
  ...span(10, 91),
  '95',
  '96',
  ...span(104, 108),
  ...span(110, 119),
  '127',
  ...span(133, 135),
];

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const kioskIn = (pages: Page[]) => pages.find((page) => page.url().startsWith('http'))!;

async function givePin(station: Station, page: Page) {
  await page.getByLabel('PIN').click();
  await station.xdotool('key', '2', '4', '6', '8', 'Return');
  await expect(page.getByRole('tab', { name: 'Records' })).toBeVisible();
}

/** Without the one policy that would shut the test out too. */
const policiesFor = (url: string) => ({
  ...shippedPolicies(url),
  DeveloperToolsAvailability: undefined,
});

test('in a real window, no shortcut works until the PIN is right', async ({ open }) => {
  const station = await open({ hasShortcuts: true });
  const page = kioskIn((await station.attach())());
  const windows = await station.windows();

  /** Keys arrive in order, so once the digit is there the browser has dealt with all before it. */
  async function expectLocked() {
    await station.xdotool('key', ...SHORTCUTS, '7');
    await expect(page.getByLabel('PIN')).toHaveValue('7');
    expect(await station.windows()).toEqual(windows);
  }
  await button(page, 'Staff').click();
  await expect(page.getByLabel('PIN')).toBeFocused();
  await expectLocked();
  await station.xdotool('key', 'Return');
  await expect(page.getByRole('alert')).toHaveText('That PIN is wrong.');
  await expectLocked();

  await station.xdotool('key', 'BackSpace');
  await givePin(station, page);
  await button(page, 'Lock and leave').click();
  await button(page, 'Staff').click();
  await expectLocked();

  // The same keys do reach the browser, once the page lets them.
  await station.xdotool('key', 'BackSpace');
  await givePin(station, page);
  await station.xdotool('key', 'ctrl+o');
  await expect.poll(station.windows).toContain('Open File');
});

test("the manual's policies hold where the page does not", async ({ open, rig }) => {
  const station = await open({ hasShortcuts: true, policies: policiesFor(rig.url) });
  const page = kioskIn((await station.attach())());
  const windows = await station.windows();
  await button(page, 'Staff').click();
  await givePin(station, page);
  await Promise.all([page.waitForEvent('load'), station.xdotool('key', 'ctrl+o', 'alt+Home')]);
  await expect(page.getByLabel('PIN')).toBeVisible();
  expect(await station.windows()).toEqual(windows);

  for (const url of [
    'chrome://downloads',
    'chrome://version',
    `file://${station.downloads}`,
    rig.upstream.url,
  ]) {
    // `goto` rejects before the refusal is shown, so a second one in that tab would race with it.
    const tab = await page.context().newPage();
    await expect(tab.goto(url), url).rejects.toThrow('ERR_BLOCKED_BY_ADMINISTRATOR');
  }

  const tabs = await (await open({ policies: shippedPolicies(rig.url) })).attach();
  expect(tabs(), 'the tabs that a debugger gets').toEqual([]);
});

test("on the manual's station a sound keyboard passes, and print and export work", async ({
  open,
  rig,
}) => {
  const station = await open({ policies: policiesFor(rig.url) });
  const page = kioskIn((await station.attach())());
  await button(page, 'Start').click();
  await button(page, 'Full size').click();
  await station.xdotool('key', ...ALL_KEYS);
  await expect(page.getByText('104 of 104 keys')).toBeVisible();
  await button(page, 'Finish').click();
  await expect(page.getByRole('heading', { name: 'Pass' })).toBeVisible();

  const saved = () => readdirSync(station.downloads);
  // Without a printer, the default is a PDF file.
  await button(page, 'Print the report').click();
  await expect.poll(saved).toContain('Keywright.pdf');
  await button(page, 'Done').click();
  await button(page, 'Staff').click();
  await givePin(station, page);
  await button(page, 'Export CSV').click();
  await expect.poll(saved).toContain('keyboard-tests.csv');
});
