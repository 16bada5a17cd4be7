import { readFileSync } from 'node:fs';
import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

test('a German computer gets German legends and macro text @webhid-only', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  await app.open(keyboard, { path: '/settings' });
  await page.getByLabel("Computer's Keyboard Layout").selectOption({ label: 'German' });
  await page.getByRole('link', { name: 'Configure' }).click();
  await expect(app.key('2,6')).toHaveText('Z');
  await app.key('2,1').click();
  await app.screenshot('german');
  await page.getByRole('searchbox').fill('ö');
  await page.keyboard.press('Enter');
  await expect.poll(() => keyboard.keycodeAt(0, 2, 1)).toBe(0x33);

  await app.tab('Macros').click();
  await page.getByRole('tab', { name: /^M4\b/ }).click();
  await app.tab('Script').click();
  await page.getByRole('textbox', { name: 'Script of M4' }).fill('Zö@ê');
  await expect(page.getByRole('group', { name: 'Try it' })).toContainText('Zö@ê');
  await page.getByRole('tabpanel').getByRole('button', { name: 'Save', exact: true }).click();
  const sent = Buffer.from('\0Y;\x01\x02\xe6\x01\x01\x14\x01\x03\xe6`e\0', 'latin1');
  await expect.poll(() => Buffer.from(keyboard.eeprom()).includes(sent)).toBe(true);
  await expect(page.getByRole('tab', { name: /^M4\b/ })).toContainText('Zö@ê');

  await page.getByRole('link', { name: 'Key Tester' }).click();
  await expect(app.key('3,10')).toHaveAccessibleName(/: Ö \(/);
  await app.screenshot('german-tester');
  await page.getByRole('switch', { name: 'Test Matrix' }).check();
  await expect(app.key('2,1')).toHaveText('Ö');
});

test('keys are built and pressed in, by keyboard alone, in Japanese', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(keyboard, { language: 'ja' });
  await app.key('2,1').press('Enter');
  await app.button(app.t('builder:open')).press('Enter');
  await expect(page.getByRole('combobox', { name: app.t('builder:key.tapHold') })).toHaveValue('Q');
  await app.tabTo(app.button('Ctrl'));
  await page.keyboard.press('Space');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('MT(MOD_LCTL,KC_Q)');
  await app.screenshot('builder');
  await app.button(app.t('builder:assign')).press('Enter');
  await expect.poll(() => keyboard.keycodeAt(0, 2, 1)).toBe(0x2114);

  await app.button(app.t('builder:press')).press('Enter');
  await expect(app.button(app.t('builder:listening'))).toBeVisible();
  await page.keyboard.press('Shift+Tab');
  await expect.poll(() => keyboard.keycodeAt(0, 2, 2)).toBe(0x022b);
});

test('layers show what lies below, give hints and print', async ({ app, page }) => {
  await app.open(createDemo('seventy-five'));
  const hints = page.getByRole('button', { name: /^Hints about layers/ });
  await app.layer(1).click();
  await expect(app.key('2,7')).toHaveText('U');
  await expect(app.key('2,7')).toHaveAccessibleName(/KC_TRNS.*Layer 0 below/);
  await expect(hints).toBeHidden();
  await app.layer(0).click();
  await page.locator('[data-key]', { hasText: /Layer\s1/ }).click();
  await app.keycode('KC_B').click();
  await hints.click();
  await expect(page.getByRole('menuitem')).toContainText('No key seems to lead to layer 1');
  await app.screenshot('hints');
  await page.getByRole('menuitem').click();
  await expect(app.layer(1)).toBeChecked();

  await app.button('Cheat sheet').click();
  async function save(button: string) {
    const [file] = await Promise.all([page.waitForEvent('download'), app.button(button).click()]);
    return readFileSync(await file.path());
  }
  const svg = String(await save('Save SVG'));
  expect(svg.match(/(?<="600">)Layer \d/g)).toEqual(['Layer 0', 'Layer 1', 'Layer 2', 'Layer 3']);
  const png = await save('Save PNG');
  expect(png.readUInt32BE(16)).toBe(2 * Number(/width="(\d+)"/.exec(svg)![1]));
  await app.screenshot('sheet');
  await page.emulateMedia({ media: 'print' });
  await expect(app.button('Print')).toBeHidden();
  await app.screenshot('printed');
  await expect(page.locator('img:visible')).toHaveCount(1);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});
