import { createDemo } from '../../protocol/virtual/demos';
import { viaFile } from '../support/backups';
import type { App } from '../support/e2e/app';
import { expect, test } from '../support/e2e/test';
import { virtualKeyboard } from '../support/hub-rig';
import { savedDemo } from '../support/moves';

const [KC_F, KC_F5, KC_GRV] = [0x09, 0x3e, 0x35];

const choose = ({ page }: App, { fileName, text }: { fileName: string; text: string }) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: fileName, mimeType: 'text/plain', buffer: Buffer.from(text) });

test("another model's layout is moved, with a key from the tray @webhid", async ({ app, page }) => {
  const file = await savedDemo('seventy-five', [[0, 2, 3, 'KC_F']]);
  const keyboard = createDemo('split');
  await app.open(keyboard);
  await app.tab('Save + Load').click();
  const before = keyboard.eeprom();
  const press = async (target: ReturnType<App['button']>, key?: 'Shift+Tab') => {
    await app.tabTo(target, key);
    await page.keyboard.press('Enter');
  };

  await choose(app, file);
  await expect(page.getByRole('alert')).toContainText('made for Keywright 75');
  await app.screenshotBothSizes('move-offer');
  await press(app.button('Move to this keyboard…'));
  const dialog = page.getByRole('dialog', { name: 'Move from Keywright 75 to Keywright Split' });
  const moved = dialog.getByRole('group', { name: 'On Keywright Split afterwards' });
  const tray = dialog.getByRole('toolbar');
  await expect(moved.locator('[data-key="1,3"]')).toHaveAccessibleName(/\(KC_F\), from key 2,3/);
  await app.expectAccessible();
  await app.screenshotBothSizes('move');

  await app.tabTo(tray.getByRole('button').first());
  const names = await tray.getByRole('button').allTextContents();
  for (let at = 0; at < names.indexOf('F5'); at++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Choose the place for F5');
  await app.screenshotBothSizes('move-picked');
  await page.keyboard.press('Home');
  const place = (await page.locator(':focus').getAttribute('data-key'))!;
  const [row, col] = place.split(',').map(Number) as [number, number];
  await page.keyboard.press('Enter');
  await expect(moved.locator(`[data-key="${place}"]`)).toHaveAccessibleName(/\(KC_F5\)/);
  await expect(tray.getByRole('button', { name: 'F5' })).toHaveCount(0);
  expect(keyboard.eeprom()).toEqual(before);

  await press(app.button('Move'), 'Shift+Tab');
  await expect(dialog).toBeHidden();
  expect([keyboard.keycodeAt(0, 1, 3), keyboard.keycodeAt(0, row, col)]).toEqual([KC_F, KC_F5]);
  await page.keyboard.press('Control+z');
  await expect.poll(() => keyboard.eeprom()).toEqual(before);

  await page.reload();
  await app.tab('Save + Load').click();
  await choose(app, file);
  await app.button('Move to this keyboard…').click();
  await expect(moved.locator(`[data-key="${place}"]`)).toHaveAccessibleName(/\(KC_F5\)/);
  await app.button('Forget corrections').click();
  await expect(tray.getByRole('button', { name: 'F5' })).toBeVisible();
  await app.button('Take: everything').click();
  await page.getByRole('checkbox', { name: 'Everything' }).uncheck();
  await page.getByRole('checkbox', { name: 'Layer 1' }).check();
  await app.screenshotBothSizes('move-parts');
  await page.keyboard.press('Escape');
  await app.button('Move').click();
  await expect(dialog).toBeHidden();
  // Layer 1 has RGB_VAI at the place of W, and layer 0 is as it was.
  expect([keyboard.keycodeAt(1, 1, 2), keyboard.keycodeAt(0, 0, 0)]).toEqual([0x7827, KC_GRV]);
});

test('only the macros of a file are loaded', async ({ app, page }) => {
  const keyboard = virtualKeyboard();
  await app.open(keyboard);
  await app.tab('Save + Load').click();
  await choose(app, viaFile({ macros: ['a'] }));
  await app.button('Take: everything').click();
  await page.getByRole('checkbox', { name: 'Layer 0' }).uncheck();
  await page.keyboard.press('Escape');
  await expect(app.button('Layer 0 1')).toBeHidden();
  await app.screenshotBothSizes('only');
  await app.button('Load').click();
  await expect(page.getByRole('alert')).toHaveText('Successfully updated layout!');
  expect([keyboard.playMacro(0), keyboard.keycodeAt(0, 0, 0)]).toEqual([
    expect.stringContaining('+04'),
    0,
  ]);
});
