import { readFileSync } from 'node:fs';
import type { App } from '../support/e2e/app';
import { expect, test } from '../support/e2e/test';
import { virtualKeyboard } from '../support/hub-rig';
import { grid, keymapFile, QMK_PAD, qmkFiles, qmkInfo } from '../support/qmk';

async function press(app: App, name: string) {
  await app.tabTo(app.button(name));
  await app.page.keyboard.press('Enter');
}

test('a keymap.json is loaded, and saved for a chosen model, by keyboard @webhid', async ({
  app,
  rig,
  page,
}) => {
  const layouts = { LAYOUT_grid: grid(2, 3), LAYOUT_back: { layout: grid(2, 3).layout.reverse() } };
  const keyboards = {
    ...QMK_PAD,
    'acme/two': qmkInfo('Second Pad', 2, 3, { layouts, encoder: { rotary: [{}] } }),
  };
  for (const [path, text] of qmkFiles(keyboards)) rig.upstream.answers.set(path, text);
  rig.hosts.qmkUrl = rig.upstream.url;
  const keyboard = virtualKeyboard({ layers: 2 });
  await page.addInitScript('window.showSaveFilePicker = undefined');
  await app.open(keyboard);
  await app.tab('Save + Load').click();
  const { fileName: name, text } = keymapFile({ keyboard: 'oldest' });
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
  await expect(page.getByRole('region', { name: 'Differences' })).toContainText('Macro 0');
  await app.screenshotBothSizes('qmk-preview');
  await press(app, 'Load');
  await expect(page.getByText('Successfully updated layout!')).toBeVisible();
  expect([keyboard.keycodeAt(0, 0, 0), keyboard.encoderAt(0, 0, true)]).toEqual([0x1c, 0xa9]);

  async function chooseSecond(title: string, label: string) {
    const select = page.getByRole('dialog', { name: title }).getByRole('combobox', { name: label });
    await expect(select).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('img', { name: 'Picture of Second Pad' })).toBeVisible();
    await app.screenshotBothSizes(`qmk-${label.split(' ')[0]}`);
    await press(app, 'Use this one');
  }
  await app.tabTo(page.getByRole('combobox', { name: 'File format' }));
  await page.keyboard.press('End');
  await press(app, 'Save');
  await chooseSecond('Which model is your keyboard?', 'Model');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    chooseSecond('How are your keys arranged?', 'Arrangement of keys'),
  ]);
  const saved = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect([saved.keyboard, saved.layout, saved.layers[0].at(-1)]).toEqual([
    'acme/two',
    'LAYOUT_back',
    'KC_Y',
  ]);
  await expect(page.getByText('do nothing in the new firmware')).toBeVisible();
  await app.screenshotBothSizes('qmk-saved');

  await app.tab('History').click();
  await page.getByRole('radio', { name: /After a load/ }).check();
  await app.screenshotBothSizes('qmk-history');
  await press(app, 'Export for QMK');
  await expect(page.getByRole('img', { name: 'Picture of Test Pad' })).toBeVisible();
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(app.button('Export for QMK')).toBeFocused();
});
