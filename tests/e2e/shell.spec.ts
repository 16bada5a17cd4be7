import AxeBuilder from '@axe-core/playwright';
import { createDemo } from '../../protocol/virtual/demos';
import { presetSettings } from '../support/drawing';
import { expect, test } from '../support/e2e/test';
import { fixture, virtualKeyboard } from '../support/hub-rig';

test('the server renders the chosen language and mode', async ({ app, page, rig }) => {
  await app.open(createDemo('classic'));
  await app.button('Switch to light mode').click();
  await expect(app.key('0,0')).toBeVisible();
  await app.button('Language').click();
  await page.getByRole('menuitemradio', { name: '한국어' }).click();
  await expect(app.tab('키맵')).toBeVisible();

  const html = await (await page.request.get(rig.url)).text();
  expect(html).toContain('<html lang="ko" data-theme="light"');
  expect(html).toContain('장치를 찾는 중');
  await expect(app.key('2,0')).toHaveText('Caps Lock');
  await expect(app.key('3,0')).toHaveText(/^왼쪽\sShift$/);
  await page.getByRole('link', { name: '설정' }).click();
  await expect(page).toHaveTitle('설정 · Keywright');
  const stored = await page.evaluate(() => localStorage.getItem('via-app-store'));
  expect(JSON.parse(stored!).settings).toMatchObject({ language: 'ko', themeMode: 'light' });
});

// The top bar is hydrated last. Had the language changed before that, React would report an error.
test("a stored language takes the place of the server's, in the top bar too", async ({
  app,
  page,
  rig,
}) => {
  await presetSettings(page, { language: 'ja' });
  rig.adapter.plug(createDemo('classic'));
  await rig.start();
  expect(await (await page.goto(rig.url))!.text()).toContain('<html lang="en"');
  await expect(app.tab('キーマップ')).toBeVisible();
  await expect(
    page.getByRole('banner').getByRole('link', { name: '設定', exact: true }),
  ).toBeVisible();
});

test("the mode is the system's until the user chooses", async ({ app, page, rig }) => {
  const mode = (name: string) => expect(page.locator('html')).toHaveAttribute('data-theme', name);
  await page.emulateMedia({ colorScheme: 'light' });
  await app.open();
  await mode('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await mode('dark');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(22, 20, 21)');

  // Before any of the app's scripts has come, the page is already in the right mode.
  await page.emulateMedia({ colorScheme: 'light' });
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto(rig.url);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(239, 233, 229)');
  await page.unrouteAll();

  await app.visit();
  await app.button('Switch to dark mode').press('Enter');
  await app.visit();
  await mode('dark');
});

test('the book icon opens the manual', async ({ app, page, rig }) => {
  await app.open();
  await page.goto(
    rig.url + (await page.getByRole('link', { name: 'Manual' }).getAttribute('href')),
  );
  await page.getByRole('navigation').getByText('Change what keys do').press('Enter');
  await page.getByRole('navigation').getByRole('link', { name: 'Macros' }).press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/macro/i);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("the browser's language is the default, and English the fallback", async ({ app, rig }) => {
  await app.open();
  const languageFor = async (accepted: string) => {
    const response = await fetch(rig.url, { headers: { 'Accept-Language': accepted } });
    return /<html lang="(.*?)"/.exec(await response.text())?.[1];
  };
  const accepted = ['zh-CN,zh;q=0.9,en;q=0.8', 'ja-JP', 'de-DE,de;q=0.9', '*', ';;q=,'];
  expect(await Promise.all(accepted.map(languageFor))).toEqual(['zh', 'ja', 'en', 'en', 'en']);
});

test('routes in the hash redirect, and unknown ones lead back', async ({ app, page, rig }) => {
  await app.open([], { path: '/#/settings' });
  await expect(page).toHaveURL(`${rig.url}/settings`);
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  expect((await page.goto(`${rig.url}/nowhere`))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
});

test('a damaged setting spoils no other', async ({ app, page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('via-app-store', '{"settings":{"themeMode":7,"disableFastRemap":true}}'),
  );
  await app.open([], { path: '/settings' });
  await expect(page.getByRole('switch', { name: 'Fast Key Mapping' })).not.toBeChecked();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a small window holds the keyboard and the palette', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(createDemo('seventy-five'));
  await expect(app.button('Got it')).toBeVisible();
  const lastPane = app.tab('Date Time');
  for (const part of [app.key('0,0'), app.key('5,15'), app.keycode('KC_Z'), lastPane]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await app.screenshot('small');
});

test('32 layers leave the picture room, and none at all are explained', async ({
  app,
  page,
  rig,
}) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  const definition = fixture({ name: 'A long name '.repeat(6), layouts: { keymap: [['0,0']] } });
  const [many, none] = [32, 0].map((layers) =>
    virtualKeyboard({ definition, layers, macroCount: 0 }),
  );
  await app.open(many);
  await app.layer(31).click();
  const layers = (await page.getByRole('radiogroup', { name: 'Layer' }).boundingBox())!;
  expect(layers.height).toBeLessThan(100);
  await app.screenshot('many-layers');

  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await page.getByRole('link', { name: 'Configure' }).click();
  await expect(app.layer(0)).toBeChecked();

  rig.unplug(many!);
  rig.plug(none!);
  await expect(page.getByText('This firmware reports no layers')).toBeVisible();
  await app.screenshot('no-layers');
});
