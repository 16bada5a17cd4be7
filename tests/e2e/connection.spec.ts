import type { Page } from '@playwright/test';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDemo } from '../../protocol/virtual/demos';
import { App } from '../support/e2e/app';
import { Rig } from '../support/e2e/rig';
import { expect, test } from '../support/e2e/test';

const isKept = (page: Page, path: string) =>
  page.evaluate(async (wanted) => Boolean(await caches.match(wanted)), path);

test('tabs are kept in step', async ({ app, context, rig }) => {
  await app.open(createDemo('classic'));
  const other = new App(await context.newPage(), rig, 'daemon');
  await other.visit();
  await other.key('1,1').click();
  await other.keycode('KC_Z').click();
  await expect(app.key('1,1')).toHaveAccessibleName(/\(KC_Z\)/);
});

test('a second tab waits until the first lets go @webhid-only', async ({ app, context, rig }) => {
  await app.open(createDemo('classic'));
  await expect(app.key('1,1')).toBeVisible();
  const other = new App(await context.newPage(), rig, 'webhid');
  await other.visit();
  await expect(other.page.getByRole('heading', { name: 'In use elsewhere' })).toBeVisible();
  await app.page.close();
  await expect(other.key('1,1')).toBeVisible();
});

test('the page says when the daemon is gone, and finds it again @firefox', async ({
  app,
  page,
  rig,
  browserName,
}) => {
  const keyboard = createDemo('classic');
  await app.open(keyboard);
  await rig.stop();
  await expect(page.getByRole('alert')).toContainText('The desktop app is not answering');
  await expect(app.button('Go on in the browser (WebHID)')).toHaveCount(
    browserName === 'chromium' ? 1 : 0,
  );
  await app.screenshot('lost');
  await rig.start();
  await app.key('1,1').click();
  await app.keycode('KC_A').click();
  await expect.poll(() => keyboard.keycodeAt(0, 1, 1)).toBe(4);
});

test('a part that cannot be loaded says so, and spares the rest', async ({ app, page }) => {
  await page.route('**/DemoDisplays*.js', (route) => route.abort());
  await app.open();
  await page.getByRole('button', { name: 'Keywright Studio' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'DemoDisplays' })).toBeVisible();
  await expect(app.key('2,1')).toBeVisible();
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('firmware is never an earlier copy @webhid-only', async ({ app, page, rig }) => {
    const keyboard = createDemo('studio');
    const file = join(rig.dataDir, 'studio-1.1.0.uf2');
    const path = `/tabkb/firmware/${keyboard.board.definition.definition.vendorProductId}`;
    const status = () => page.evaluate(async (wanted) => (await fetch(wanted)).status, path);
    writeFileSync(file, 'firmware');
    await app.open(keyboard);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await status()).toBe(200);
    rmSync(file);
    expect(await status()).toBe(502);
  });

  test('the page survives a reload without the daemon, and hands back', async ({
    app,
    page,
    rig,
    context,
  }) => {
    const keyboard = createDemo('seventy-five');
    await app.open(keyboard);
    await expect.poll(() => isKept(page, '/')).toBe(true);
    await expect.poll(() => isKept(page, `/definitions/v3/${0x6b770075}.json`)).toBe(true);
    await rig.stop();
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await page.reload();

    await app.button('Go on in the browser (WebHID)').click();
    await app.expectConnection('webhid');
    await app.layer(1).click();
    await app.key('2,1').click();
    await app.keycode('KC_A').click();
    await expect.poll(() => keyboard.keycodeAt(1, 2, 1)).toBe(4);
    await app.tab('Layouts').click();
    await expect(page.getByRole('switch', { name: 'ISO Enter' })).toBeVisible();

    await page.reload();
    await app.expectConnection('webhid');
    await expect(app.key('2,1')).toBeVisible();
    await rig.start();
    await app.expectConnection('daemon');
    await app.tab('Keymap').click();
    await app.key('2,1').click();
    await app.keycode('KC_B').click();
    await expect.poll(() => keyboard.keycodeAt(1, 2, 1)).toBe(5);
  });
});

test("a hosted page uses the visitor's daemon, if that allows it @webhid-only", async ({
  app,
  page,
  rig,
}) => {
  const [keyboard, visitors] = [createDemo('macropad'), await Rig.create()];
  try {
    visitors.publish(keyboard);
    visitors.plug(keyboard);
    await visitors.start();
    await rig.start({ devices: false });
    await page.goto(`${rig.url}/?daemon=${new URL(visitors.url).port}`);
    await app.expectConnection('webhid');

    await visitors.stop();
    await visitors.start({ allowOrigin: [rig.url] });
    await page.reload();
    await app.expectConnection('daemon');
    await expect(app.button('Keyboard: Keywright Pad')).toBeVisible();
  } finally {
    await visitors.close();
  }
});

test('without a daemon or WebHID the page says what to do @firefox-only', async ({
  app,
  page,
  rig,
}) => {
  await rig.start({ devices: false });
  await page.goto(`${rig.url}/?daemon=off`);
  await expect(page.getByRole('heading', { name: 'USB Detection Error' })).toBeVisible();
  await expect(page.getByText(`keywright --allow-origin ${rig.url}`)).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await app.screenshot('no-detection');

  await page.goto(`${rig.url}/?daemon=off&override_hid_check`);
  await page.getByRole('button', { name: /^Keywright Pad/ }).click();
  await expect(app.button('Keyboard: Keywright Pad')).toBeVisible();
});

test('a daemon of another version is pointed out', async ({ app, page }) => {
  await page.routeWebSocket('**/ws', (socket) => {
    socket.connectToServer().onMessage((text) => {
      socket.send(String(text).replace(/"version":"\d[^"]*"/, '"version":"99.0.0"'));
    });
  });
  await app.open();
  await expect(page.getByRole('alert')).toContainText('the desktop app is 99.0.0');
});
