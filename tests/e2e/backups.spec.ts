import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDemo } from '../../protocol/virtual/demos';
import { fromHex } from '../../protocol/virtual/test-board';
import { viaFile } from '../support/backups';
import type { App } from '../support/e2e/app';
import { drop, folderOf } from '../support/e2e/media';
import { expect, test } from '../support/e2e/test';
import { fixtureSource, virtualKeyboard } from '../support/hub-rig';

const choose = (page: Page, name: string, content: object) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(content)) });

/** The picker is the system's own window, so a stand-in takes the file. The first try cancels. */
const fakePicker = (page: Page) =>
  page.addInitScript(`
    window.showSaveFilePicker = async ({ suggestedName }) => {
      if (!window.hasCancelled) {
        window.hasCancelled = true;
        throw new DOMException('', 'AbortError');
      }
      const stream = { write: async (text) => { window.savedText = text; }, close: async () => {} };
      return { name: suggestedName, createWritable: async () => stream };
    };`);

const withoutPicker = (page: Page) => page.addInitScript('window.showSaveFilePicker = undefined');

async function downloaded(app: App, button: string) {
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.button(button).click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test('a layout is saved, changed, previewed, loaded and undone, by keyboard', async ({
  app,
  page,
}) => {
  test.slow();
  const keyboard = createDemo('seventy-five');
  const before = keyboard.eeprom();
  await fakePicker(page);
  await app.open(keyboard);
  await app.tab('Save + Load').click();
  await app.tabTo(app.button('Save'));
  await page.keyboard.press('Enter');
  await expect.poll(() => page.evaluate('window.hasCancelled')).toBe(true);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Saved keywright_75.layout.json.');
  const file = JSON.parse(await page.evaluate('window.savedText'));
  const at = 2 * keyboard.board.cols + 1;

  file.layers[1][at] = 'KC_WAT';
  const saved = join(folderOf({ 'mine.txt': JSON.stringify(file) }), 'mine.txt');
  await drop(app.key('2,1'), saved);
  await expect(page.getByText('Left out: Layer 1, key 2,1: "KC_WAT"')).toBeVisible();
  await expect(app.button('Load anyway')).toBeDisabled();
  await app.expectAccessible();
  await app.screenshotBothSizes('save-load');
  await app.button('Cancel').click();

  file.layers[1].splice(at, 4, 'KC_ENTER', 'LCTL_T(KC_ESC)', 'KC_UP', 'MACRO(0)');
  file.layers[2][0] = 'KC_B';
  file.macros[0] = 'hello{KC_ENT}';
  file.keywright.layoutOptions[0] = 1;
  await choose(page, 'mine.json', { ...file, vendorProductId: 1 });
  await expect(app.layer(1)).toBeChecked();
  await expect(app.key('2,1')).toHaveAccessibleName(/\(KC_ENT\), changed from/);
  await expect(page.locator('[data-mark=changed]')).toHaveCount(4);
  await expect(page.getByRole('alert')).toContainText('created for a different keyboard');
  await app.expectAccessible();
  await app.screenshotBothSizes('preview');
  await app.button('Macros 1').click();
  await expect(page.getByRole('region', { name: 'Differences' })).toContainText('hello{KC_ENT}');
  expect(keyboard.eeprom()).toEqual(before);

  await app.tabTo(app.button('Load anyway'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Successfully updated layout!');
  expect([keyboard.keycodeAt(1, 2, 1), keyboard.keycodeAt(1, 2, 2)]).toEqual([0x28, 0x2129]);
  expect(keyboard.playMacro(0)).toMatch(/\+28 -28$/);
  await expect(app.button('Stop and forget them')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect.poll(() => keyboard.eeprom()).toEqual(before);
  await expect(page.getByText('Successfully updated layout!')).toBeHidden();

  await choose(page, 'mine.json', file);
  await expect(page.locator('[data-mark=changed]')).toHaveCount(4);
  await page.keyboard.press('Control+y');
  await expect(page.locator('[data-mark=changed]')).toHaveCount(0);
});

test('a cut-off load is finished, and a reset is undone from history @webhid-only', async ({
  app,
  page,
  rig,
}) => {
  test.slow();
  const keyboard = createDemo('seventy-five');
  await withoutPicker(page);
  await app.open(keyboard);
  await app.tab('Save + Load').click();
  const file = await downloaded(app, 'Save');
  file.layers[0].fill('KC_X', 0, 12);
  file.layers[1][0] = 'KC_Y';
  file.macros[0] = 'a';
  await choose(page, 'mine.json', file);
  const receive = keyboard.receive.bind(keyboard);
  keyboard.receive = (request) => {
    if (request[0] === 0x13) keyboard.faults.unplugAfter(1);
    receive(request);
  };
  await expect(app.button('Cancel')).toBeVisible();
  await app.button('Load').click();
  await expect(app.tab('History')).toBeHidden();
  keyboard.receive = receive;
  rig.plug(keyboard);
  await expect(app.button('Undo the load')).toBeVisible();
  await app.expectAccessible();
  await app.button('Finish loading').click();
  await app.button('Got it').click();
  await app.tab('History').click();
  await expect(page.getByRole('switch', { name: 'Store macros' })).toBeChecked();
  await expect(page.getByRole('radio', { name: /After a load.*On the keyboard/ })).toBeVisible();
  expect(keyboard.keycodeAt(1, 0, 0)).toBe(0x1c);
  const mine = keyboard.eeprom();

  rig.unplug(keyboard);
  await expect(app.tab('History')).toBeHidden();
  keyboard.wipe();
  rig.plug(keyboard);
  await app.tab('Save + Load').click();
  await app.button('Save').click();
  await expect(page.getByRole('dialog')).toContainText('would replace your backup');
  await app.button('Cancel').click();
  await app.tab('History').click();
  await page.getByRole('radio', { name: /As found.*On the keyboard/ }).check();
  await expect(page.getByText('Nothing to change')).toBeVisible();
  await expect(app.button('Restore')).toBeDisabled();
  // Opened anew, it shows what was lost.
  await app.tab('Save + Load').click();
  await app.tab('History').click();
  await expect(app.key('0,0')).toHaveAccessibleName(/\(KC_X\), changed from Escape/);
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Daily</b>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('radio', { name: '<b>Daily</b>' })).toBeChecked();
  await app.expectAccessible();
  await app.screenshotBothSizes('history');
  expect((await downloaded(app, 'Export')).macros[0]).toBe('a');
  await page.setViewportSize({ width: 720, height: 600 });
  await expect(app.button('Restore')).toBeInViewport({ ratio: 1 });
  await app.screenshot('history-narrow');
  await app.button('Restore').dblclick();
  await expect(app.button('Review and restore')).toBeHidden();
  await expect(page.getByText('Nothing to change')).toBeVisible();
  expect(keyboard.eeprom()).toEqual(mine);

  await page.getByRole('combobox', { name: 'Compared with' }).selectOption({ index: 2 });
  await expect(app.button('Layer 0 12')).toBeVisible();
  await app.button('Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('radio', { name: 'Daily' })).toHaveCount(0);
});

test('a load asks again when a macro has come since, and before it destroys one', async ({
  app,
  page,
}) => {
  const keyboard = virtualKeyboard();
  const writeMacro = () => keyboard.answer(fromHex('0f 00 00 02 68 69'));
  await app.open(keyboard);
  await app.tab('Save + Load').click();
  await choose(page, 'pad.json', JSON.parse(viaFile({ macros: ['b'] }).text));
  const load = page.getByRole('button', { name: /^Load$/ });
  await expect(app.button('Layer 0 1')).toBeVisible();
  writeMacro();
  const held = keyboard.eeprom();
  await load.dblclick();
  await expect(page.getByText('has changed since the differences were shown')).toBeVisible();
  await expect(app.button('Macros 1')).toBeVisible();
  await app.screenshot('preview-outdated');

  await app.tabTo(app.button('Stop and forget them'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByText('changed outside Keywright')).toBeVisible();
  await load.click();
  await expect(page.getByRole('dialog')).toContainText('erase M0 for good');
  await app.expectAccessible();
  await app.screenshot('risk-question');
  expect(keyboard.eeprom()).toEqual(held);
  await app.tabTo(app.button('Go on'));
  await page.keyboard.press('Enter');
  await expect(page.getByText('Successfully updated layout!')).toBeVisible();
  expect([keyboard.keycodeAt(0, 0, 0), keyboard.playMacro(0)]).toEqual([4, '+05 -05']);
});

test('a page that goes on without the daemon keeps out what it was told to', async ({
  app,
  page,
  rig,
}) => {
  const keyboard = virtualKeyboard();
  keyboard.answer(fromHex('0f 00 00 02 68 69'));
  await app.open(keyboard);
  await app.button('Stop and forget them').click();
  await expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  await rig.stop();
  await rig.start({ devices: false });
  await page.goto(`${rig.url}/?daemon=off`);
  await app.expectConnection('webhid');
  await app.tab('History').click();
  await expect(page.getByRole('radio', { name: /As found/ })).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Store macros' })).not.toBeChecked();
});

test('a load that loses its daemon says so', async ({ app, page }) => {
  await page.routeWebSocket(/./, (socket) => {
    const daemon = socket.connectToServer();
    socket.onMessage((text) => {
      if (String(text).includes('"layout.load"')) void socket.close();
      else daemon.send(text);
    });
  });
  await app.open(virtualKeyboard());
  await app.tab('Save + Load').click();
  await choose(page, 'pad.json', JSON.parse(viaFile().text));
  // Until the preview is there, "Load" is the button that chooses a file.
  await expect(app.button('Cancel')).toBeVisible();
  await app.button('Load').click();
  await expect(page.getByText('The desktop app went away during the load')).toBeVisible();
});

test('the page hands its snapshots and drafts over when the daemon is back', async ({
  app,
  page,
  rig,
}) => {
  await app.open(createDemo('classic'));
  await expect(app.key('1,1')).toBeVisible();
  await rig.stop();
  await rig.start({ devices: false });
  await page.goto(`${rig.url}/?daemon=off`);
  await app.expectConnection('webhid');
  await app.tab('History').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('From the page');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('radio', { name: 'From the page' })).toBeVisible();
  await page.evaluate("sessionStorage.setItem('keywright-design-warning-dismissed', '1')");
  await page.goto(`${rig.url}/design?daemon=off`);
  await app.expectConnection('webhid');
  await choose(page, 'draft.json', JSON.parse(fixtureSource()));
  await expect(page.getByRole('listitem')).toHaveText([/Test Pad/]);
  await page.goto('about:blank');
  await rig.stop();
  await rig.start();
  await page.goto(`${rig.url}/?daemon=${new URL(rig.url).port}`);
  await app.expectConnection('daemon');
  await app.tab('History').click();
  await expect(page.getByRole('radio', { name: 'From the page' })).toBeVisible();
  await page.goto(`${rig.url}/design`);
  await app.expectConnection('daemon');
  await expect(page.getByRole('listitem')).toHaveText([/Test Pad/]);
});

test('the panes and the place of a fault are translated', async ({ app, page }) => {
  const keyboard = createDemo('macropad');
  const layers = [Array(20).fill('KC_WAT')];
  await app.open(keyboard);
  for (const language of ['zh', 'ja', 'ko']) {
    await app.visit({ language });
    await app.tab(app.t('saving:title')).click();
    await choose(page, 'bad.json', { name: 'Pad', vendorProductId: 0x6b770016, layers });
    await expect(page.getByRole('alert')).toContainText(
      `${app.t('layout-files:problems.invalid')} ${app.t('backups:problems.at-key', { layer: 0, row: 0, col: 0 })}`,
    );
    await app.tab(app.t('saving:history.title')).click();
    await expect(page.getByText(app.t('saving:nothingToChange'))).toBeVisible();
    await app.screenshot(`history-${language}`);
  }
});
