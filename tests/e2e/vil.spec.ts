import { readFileSync } from 'node:fs';
import type { App } from '../support/e2e/app';
import { expect, test } from '../support/e2e/test';
import { virtualKeyboard } from '../support/hub-rig';
import { PAD_UID, PAD_VIL, VIAL_PAD, vilFile } from '../support/vil';

async function press(app: App, name: string) {
  await app.tabTo(app.button(name));
  await app.page.keyboard.press('Enter');
}

async function downloaded(app: App, button: string) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), press(app, button)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

test('a .vil is previewed, loaded, saved and exported, by keyboard @webhid', async ({
  app,
  page,
}) => {
  const keyboard = virtualKeyboard(VIAL_PAD);
  await page.addInitScript('window.showSaveFilePicker = undefined');
  await app.open(keyboard);
  await app.tab('Save + Load').click();
  const { fileName: name, text } = vilFile({ settings: { ...PAD_VIL.settings, 300: 1 } });
  const buffer = Buffer.from(`\ufeff${text}\r\n`, 'utf16le');
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer });
  await expect(page.getByText('the settings with the numbers 300')).toBeVisible();
  await app.screenshotBothSizes('vil-preview');
  expect(keyboard.keycodeAt(0, 0, 1)).toBe(0);
  await press(app, 'Load');
  await expect(page.getByText('Successfully updated layout!')).toBeVisible();
  expect(keyboard.keycodeAt(0, 0, 1)).toBe(0x412c);
  expect(keyboard.vial!.entries.record('altRepeatKeys', 0)).toEqual([17, 0, 19, 0, 1, 8]);

  await app.tabTo(page.getByRole('combobox', { name: 'File format' }));
  await page.keyboard.press('ArrowDown');
  await expect(page.getByText('Vial opens the file.')).toBeVisible();
  const saved = await downloaded(app, 'Save');
  expect(saved.name).toBe('test_pad.vil');
  expect(saved.text).toContain(`"uid": ${PAD_UID},`);
  expect(JSON.parse(saved.text)).toMatchObject(PAD_VIL);
  await app.screenshotBothSizes('vil-saved');

  await app.tab('History').click();
  await page.getByRole('radio', { name: /After a load/ }).check();
  expect(await downloaded(app, 'Export for Vial')).toEqual(saved);
  await app.screenshotBothSizes('vil-history');
});
