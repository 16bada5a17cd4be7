import { createDemo } from '../../protocol/virtual/demos';
import { watchKeyRenders } from '../support/drawing';
import { expect, test } from '../support/e2e/test';
import { fixtureSource, virtualKeyboard } from '../support/hub-rig';

test('a theme is chosen by keyboard, and is on the keys after a reload', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(createDemo('macropad'), { path: '/settings', language: 'ja' });
  const themes = page.getByRole('radiogroup', { name: app.t('settings:keycapTheme') });
  await expect(themes.getByRole('radio')).toHaveCount(20);
  await page.getByRole('switch', { name: app.t('settings:showDesignTab') }).press('Space');
  await app.tabTo(themes.getByRole('radio', { checked: true }));
  await page.keyboard.press('ArrowRight');
  await app.screenshot('settings');
  expect(
    await page.evaluate(() => JSON.parse(localStorage['via-app-store']).settings),
  ).toMatchObject({ themeName: 'OLIVIA_LIGHT', showDesignTab: true, renderMode: '2D' });
  await app.visit();
  await expect(app.key('1,0')).toHaveCSS('--cap', '#f3eee8');
});

test('diagnostics need a keyboard, and are copied @webhid', async ({ app, page, rig, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const keyboard = virtualKeyboard({ protocol: 12, firmwareVersion: 258 });
  await app.open(keyboard, { path: '/settings' });
  const toggle = page.getByRole('switch', { name: 'Show Diagnostic Information' });
  await toggle.check();
  await expect(page.getByText('258 (0x00000102)')).toBeVisible();
  await app.expectAccessible();
  await app.button('Copy').press('Enter');
  await expect(page.getByText('Diagnostic information copied.')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.split(/\r?\n/).slice(0, 4)).toEqual([
    'Keyboard: Test Pad',
    'USB ids: 4b57:0f01',
    'Protocol version: 12',
    'Firmware version: 258 (0x00000102)',
  ]);

  await page.evaluate('navigator.clipboard.writeText = () => Promise.reject(new Error()); 0');
  await app.button('Copy').click();
  await expect(page.getByText('The browser refused to copy.')).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toContain('4b57:0f01');

  rig.unplug(keyboard);
  await expect(page.getByText('Requires connected device')).toBeVisible();
  await expect(toggle).toBeDisabled();
});

test('a remap in 2D renders only the key that changed', async ({ app, page }) => {
  const renderedKeys = await watchKeyRenders(page);
  await app.open(createDemo('seventy-five'), { path: '/settings' });
  await page.getByRole('switch', { name: 'Fast Key Mapping' }).uncheck();
  await page.getByRole('link', { name: 'Configure' }).click();
  await app.key('2,1').click();
  await renderedKeys();
  await app.keycode('KC_A').click();
  await expect(app.key('2,1')).toHaveAccessibleName(/KC_A/);
  expect(await renderedKeys()).toEqual(['2,1']);
});

test('a full storage costs the caches, and no setting or draft @webhid-only', async ({
  app,
  page,
  rig,
}) => {
  /** Both stores are full for as long as there is a cache. */
  const fill = () =>
    page.evaluate(async () => {
      await caches.open('filler');
      Object.assign(window, { isFull: true });
    });
  const cacheNames = () => page.evaluate(() => caches.keys());
  await page.addInitScript(() => {
    const quota = window as { isFull?: boolean };
    const around = (owner: any, name: string, before: () => void) => {
      const original = owner[name];
      owner[name] = function (...given: unknown[]) {
        before();
        return original.apply(this, given);
      };
    };
    const refuse = () => {
      if (quota.isFull) throw new DOMException('Full', 'QuotaExceededError');
    };
    around(Storage.prototype, 'setItem', refuse);
    around(IDBObjectStore.prototype, 'put', refuse);
    around(CacheStorage.prototype, 'delete', () => (quota.isFull = false));
  });
  rig.plug(virtualKeyboard());
  await app.open([], { path: '/settings' });
  await page.getByRole('switch', { name: 'Light Mode' }).check();
  await fill();
  await page.getByRole('switch', { name: 'Show Design tab' }).check();
  await expect.poll(cacheNames).toEqual([]);

  await page.getByRole('link', { name: 'Configure' }).click();
  await expect(page.getByRole('heading', { name: 'Needs a definition' })).toBeVisible();
  await fill();
  const buffer = Buffer.from(fixtureSource());
  await page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await expect(app.key('0,0')).toBeVisible();
  expect(await cacheNames()).toEqual([]);

  await page.reload();
  await expect(app.key('0,0')).toBeVisible();
  expect(
    await page.evaluate(() => JSON.parse(localStorage['via-app-store']).settings),
  ).toMatchObject({ themeMode: 'light', showDesignTab: true });
});
