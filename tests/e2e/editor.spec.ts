import { readFileSync } from 'node:fs';
import { layerOf, viaFile } from '../support/backups';
import type { App } from '../support/e2e/app';
import { expect, test } from '../support/e2e/test';
import { fixtureSource, virtualKeyboard } from '../support/hub-rig';

async function press(app: App, name: string) {
  await app.tabTo(app.button(name), 'Shift+Tab');
  await app.page.keyboard.press('Enter');
}

async function drop({ page }: App, { fileName, text }: { fileName: string; text: string }) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([content], name));
      return dropped;
    },
    [fileName, text] as const,
  );
  await expect(async () => {
    await page.dispatchEvent('main', 'dragover', { dataTransfer });
    await expect(page.getByText('Drop a layout file to open it')).toBeVisible({ timeout: 500 });
  }).toPass();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

async function bothSizes(app: App, name: string) {
  if (!process.env.KEYWRIGHT_SCREENSHOTS) return;
  const size = app.page.viewportSize()!;
  await app.screenshot(name);
  await app.page.setViewportSize({ width: 720, height: 600 });
  await app.screenshot(`${name}-small`);
  await app.page.setViewportSize(size);
}

test('a dropped file is edited, outlasts a reload, and is sent and saved @webhid', async ({
  app,
  page,
}) => {
  const keyboard = virtualKeyboard();
  await page.addInitScript('window.showSaveFilePicker = undefined');
  await app.open(keyboard);
  await expect(app.key('0,1')).toBeVisible();
  await drop(app, viaFile());
  const bar = page.getByRole('region', { name: 'Layout file' });
  await expect(bar).toContainText('pad.json');
  await expect(bar.getByRole('status')).toHaveText('No unsaved changes');
  await app.key('0,1').click();
  await app.keycode('KC_B').click();
  await expect(bar.getByRole('status')).toHaveText('Unsaved changes');
  await page.reload();
  await expect(bar.getByRole('status')).toHaveText('Unsaved changes');
  await expect(app.key('0,1')).toHaveText('B');
  await app.expectAccessible();

  await press(app, 'Close file');
  await expect(page.getByRole('dialog')).toContainText('Close pad.json without saving?');
  await page.keyboard.press('Escape');
  await press(app, 'Send to keyboard');
  await page.getByRole('menuitem', { name: /Test Pad/ }).press('Enter');
  await expect(page.getByRole('heading', { name: /pad\.json/ })).toBeVisible();
  expect(keyboard.keycodeAt(0, 0, 1)).toBe(0);
  await app.button('Load').press('Enter');
  await expect(page.getByText('Successfully updated layout!')).toBeVisible();
  expect([keyboard.keycodeAt(0, 0, 0), keyboard.keycodeAt(0, 0, 1)]).toEqual([4, 5]);

  await app.button('Keyboard: Test Pad').press('Enter');
  await page.getByRole('menuitemradio', { name: /pad\.json/ }).press('Enter');
  const [download] = await Promise.all([page.waitForEvent('download'), press(app, 'Save file')]);
  expect(download.suggestedFilename()).toBe('pad.json');
  const saved = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(saved.layers[0]).toEqual(layerOf('KC_A', 'KC_B'));
  await expect(bar.getByRole('status')).toHaveText('No unsaved changes');
  await app.button('Close file').press('Enter');
  await expect(bar).toHaveCount(0);
});

test('with neither WebHID nor a daemon, a file and a demo keep their edits', async ({
  app,
  page,
}) => {
  await page.addInitScript('delete navigator.hid; delete Navigator.prototype.hid');
  await app.rig.start({ devices: false });
  await page.goto(`${app.rig.url}/?daemon=off`);
  await expect(app.button('Open a layout file…')).toBeVisible();
  await app.screenshot('editor-no-detection');
  const choose = (name: string, text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
  await choose('pad.json', viaFile().text);
  await expect(page.getByText('drawn as a grid')).toBeVisible();
  await app.key('0,0').click();
  await app.keycode('KC_B').click();
  await expect(app.key('0,0')).toHaveText('B');
  await bothSizes(app, 'editor-grid');
  await choose('definition.json', fixtureSource());
  await expect(app.tab('Layouts')).toBeVisible();
  await page.reload();
  await expect(app.tab('Layouts')).toBeVisible();
  await expect(app.key('0,0')).toHaveText('B');

  await app.button('Keyboard: Test Pad').click();
  await page.getByRole('menuitem', { name: /Keywright Classic/ }).click();
  await expect(app.key('1,1')).toHaveText('Q');
  await app.key('1,1').click();
  await app.keycode('KC_B').click();
  await expect(app.key('1,1')).toHaveText('B');
  await page.reload();
  await expect(app.key('1,1')).toHaveText('B');
  await app.button('Keyboard: Keywright Classic 60').click();
  await page.getByRole('menuitem', { name: 'Reset this demo' }).click();
  await expect(app.key('1,1')).toHaveText('Q');
});
