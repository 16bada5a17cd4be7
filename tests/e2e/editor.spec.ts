import { readFileSync } from 'node:fs';
import { createDemo } from '../../protocol/virtual/demos';
import { layerOf, viaFile } from '../support/backups';
import type { App } from '../support/e2e/app';
import { expect, test } from '../support/e2e/test';
import { fixtureSource, virtualKeyboard } from '../support/hub-rig';

const KC_F5 = 0x3e;

async function press(app: App, name: string) {
  await app.tabTo(app.button(name), 'Shift+Tab');
  await app.page.keyboard.press('Enter');
}

const storedKeys = ({ page }: App) =>
  page.evaluate(async () => {
    const resultOf = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('keywright'));
    const keys = await resultOf(
      database.transaction('records').objectStore('records').getAllKeys(),
    );
    database.close();
    return keys.join(' ');
  });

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
  await app.key('0,1').press('Enter');
  await app.keycode('KC_B').press('Enter');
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
  async function choose(button: string, name: string, text: string) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      app.button(button).press('Enter'),
    ]);
    await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(text) });
  }
  await choose('Open a layout file…', 'pad.json', viaFile().text);
  await expect(page.getByText('drawn as a grid')).toBeVisible();
  await app.key('0,0').press('Enter');
  await app.keycode('KC_B').press('Enter');
  await expect(app.key('0,0')).toHaveText('B');
  await app.screenshotBothSizes('editor-grid');
  await choose('Choose a definition…', 'definition.json', fixtureSource());
  await expect(app.tab('Layouts')).toBeVisible();
  await page.reload();
  await expect(app.tab('Layouts')).toBeVisible();
  await expect(app.key('0,0')).toHaveText('B');

  await app.button('Keyboard: Test Pad').press('Enter');
  await page.getByRole('menuitem', { name: /Keywright Classic/ }).press('Enter');
  await expect(app.key('1,1')).toHaveText('Q');
  await app.key('1,1').press('Enter');
  await app.keycode('KC_B').press('Enter');
  await expect(app.key('1,1')).toHaveText('B');
  // The page waits for the store only for half a second, which a busy machine may exceed.
  await expect.poll(() => storedKeys(app)).toMatch(/edited-copies\W+demo-classic/);
  await page.reload();
  await expect(app.key('1,1')).toHaveText('B');
  await app.button('Keyboard: Keywright Classic 60').press('Enter');
  await page.getByRole('menuitem', { name: 'Reset this demo' }).press('Enter');
  await expect(app.key('1,1')).toHaveText('Q');
});

test('a snapshot is edited across a restart, and moved to another model', async ({
  app,
  page,
  rig,
}) => {
  const [old, split] = [createDemo('seventy-five'), createDemo('vial')];
  const hasF5 = () => [1, 2, 3, 4].some((col) => split.keycodeAt(0, 1, col) === KC_F5);
  await app.open(old);
  await app.tab('History').press('Enter');
  await app.button('Open in editor').press('Enter');
  const bar = page.getByRole('region', { name: 'Layout file' });
  await expect(bar.getByRole('status')).toBeVisible();
  await app.key('3,3').press('Enter');
  await app.keycode('KC_F5').press('Enter');
  await expect(bar.getByRole('status')).toHaveText('Unsaved changes');

  rig.unplug(old);
  await rig.stop();
  await app.expectConnection('lost');
  await rig.start();
  rig.plug(split);
  split.vial!.lock.isUnlocked = true;
  await expect(app.key('3,3')).toHaveText('F5');
  await app.screenshotBothSizes('editor-snapshot');
  await app.button('Send to keyboard').press('Enter');
  await page.getByRole('menuitem', { name: /Keywright Vial/, disabled: false }).press('Enter');
  await app.button('Move to this keyboard…').press('Enter');
  const move = page.getByRole('dialog').getByRole('button', { name: 'Move', exact: true });
  await expect(move).toBeEnabled();
  await app.screenshotBothSizes('editor-move');
  expect(hasF5()).toBe(false);
  await move.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(hasF5()).toBe(true);
  expect(old.keycodeAt(0, 3, 3)).not.toBe(KC_F5);
  await app.screenshotBothSizes('editor-moved');
});
