import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pageOption } from '../../../app/connection/page-option';
import { usePageFaults, watchFaults } from '../../../app/ui/page-faults';
import { editorOf } from '../../../app/features/light-matrix/editor';
import { themeModeOf } from '../../../protocol/contract/theme-cookie';
import { settingsSchema } from '../../../app/settings/schema';
import { loadSettings, useSettings } from '../../../app/settings/store';
import { languageOf } from '../../../app/i18n/translations.server';
import { THEMES } from '../../../app/keyboard/theme-list';
import { hostOf } from '../../../protocol/host-layouts';
import { stored } from './stored';

type Items = Record<string, string>;
const BROWSER: Record<'localStorage' | 'sessionStorage' | 'cookies', Items> = JSON.parse(
  stored('browser-1.json').toString(),
);
const settings = {
  ...JSON.parse(BROWSER.localStorage['via-app-store']!).settings,
  ...JSON.parse(stored('settings-2.json').toString()),
};
BROWSER.localStorage['via-app-store'] = JSON.stringify({ settings });

beforeEach(() => {
  for (const name of ['localStorage', 'sessionStorage'] as const) {
    vi.stubGlobal(name, { getItem: (key: string) => BROWSER[name][key] ?? null });
  }
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', {});
  vi.stubGlobal('location', { search: '' });
});
afterEach(() => void vi.unstubAllGlobals());

test('every setting is in the fixture with a value of its own, and keeps it', () => {
  loadSettings();
  expect(useSettings.getState()).toEqual(settings);
  const defaults = settingsSchema.parse({});
  for (const name of Object.keys(settingsSchema.shape)) {
    expect(settings[name] ?? defaults[name], name).not.toEqual(defaults[name]);
  }
  expect(THEMES.map(({ name }) => name)).toContain(settings.themeName);
  expect(hostOf(settings.hostLayout)).toBeDefined();
});

test('the cookies give the server the language and the light mode', async () => {
  const cookie = Object.entries(BROWSER.cookies)
    .map((pair) => pair.join('='))
    .join('; ');
  expect(themeModeOf(cookie)).toBe('light');
  expect(await languageOf(new Request('http://127.0.0.1', { headers: { cookie } }))).toBe('ja');
});

test("the light matrix's drawing comes back", () => {
  const editor = editorOf({ vendorId: 0x4b57, productId: 0x0f01 }, { rows: 1, cols: 2 });
  const { fps, frames } = editor.getState().drawing;
  expect(fps).toBe(25);
  expect(frames.flatMap(({ pixels }) => [...pixels]).join()).toBe('255,0,0,0,128,0,0,0,255,1,2,3');
});

test("a tab's faults and options outlive an update", () => {
  watchFaults();
  expect(usePageFaults.getState().faults).toMatchObject([{ problem: { message: 'Boom' } }]);
  expect(['daemon', 'override_hid_check'].map(pageOption)).toEqual(['6200', '']);
});

test('the app uses every stored name, and each file that stores uses one of them', () => {
  const app = join(import.meta.dirname, '../../../app');
  const sources = readdirSync(app, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .concat('../protocol/contract/theme-cookie.ts')
    .map((file) => ({ file, code: readFileSync(join(app, file), 'utf8') }));
  const later: Items[] = Object.values(JSON.parse(stored('browser-2.json').toString()));
  const names = [...Object.values(BROWSER), ...later].flatMap((items) =>
    Object.keys(items).map((name) => name.split(':')[0]!),
  );
  const spells = (code: string, name: string) => new RegExp(`['\`]${name}[':]`).test(code);
  expect(names.filter((name) => !sources.some(({ code }) => spells(code, name)))).toEqual([]);
  const unknown = sources.filter(
    ({ code }) =>
      /Storage\.setItem\(|(?<!function )keepForTab\(|_COOKIE = /.test(code) &&
      !names.some((name) => spells(code, name)),
  );
  expect(unknown.map(({ file }) => file)).toEqual([]);
});
