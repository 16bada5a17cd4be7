import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

test('the tools read switches, and ask before they destroy @webhid', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  const before = keyboard.eeprom();
  const sent = (id: number) => keyboard.requests.filter(([first]) => first === id).length;
  const dialog = page.getByRole('dialog');
  await app.open(keyboard, { serve: { debug: true } });
  await page.getByRole('link', { name: 'Debug' }).press('Enter');
  const reading = page.getByRole('switch', { name: 'Read the switch matrix' });
  await expect(reading).toBeEnabled();
  await reading.press('Space');
  keyboard.press(2, 3);
  await expect(page.getByRole('log')).toContainText('2,3 down');
  await app.screenshot('debug-keys');
  keyboard.release(2, 3);
  await expect(page.getByRole('log')).toContainText('2,3 up');

  await app.tab('Device').click();
  await app.button('Measure').click();
  await expect(page.getByText(/^100 reads: median \d/)).toBeVisible();
  await app.screenshot('debug-device');
  await app.button('Clear macros').press('Enter');
  await expect(dialog).toContainText('A snapshot goes into History first');
  await app.expectAccessible();
  await app.screenshot('debug-question');
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();

  for (const [name, id] of [
    ['Reset EEPROM', 0x0a],
    ['Start bootloader', 0x0b],
  ] as const) {
    await app.button(name).press('Enter');
    await dialog.getByRole('button', { name }).press('Enter');
    await expect(page.getByRole('alert')).toContainText(id === 0x0a ? 'EE_CLR' : 'QK_BOOT');
    expect(sent(id)).toBe(1);
  }
  expect([sent(0x10), keyboard.eeprom()]).toEqual([0, before]);

  await app.button('Clear macros').press('Enter');
  await dialog.getByRole('button', { name: 'Clear macros' }).press('Enter');
  await expect(page.getByText('All macros are empty.')).toBeVisible();
  expect(keyboard.macroBuffer().some(Boolean)).toBe(false);
  await app.button('Close').click();

  await page.getByRole('link', { name: 'Configure' }).click();
  await app.button(app.t('saving:offer.review')).click();
  await app.button('Restore').click();
  await expect.poll(() => keyboard.eeprom()).toEqual(before);
});

test('without the flag there are no tools', async ({ app, page }) => {
  await app.open([], { path: '/debug' });
  await expect(page.getByRole('heading', { name: 'Debug is off' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Debug' })).toBeHidden();
});

test('the dummy layout, id lists and control samples', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(createDemo('macropad'), { path: '/debug', serve: { debug: true } });
  await app.tab('Dummy layout').click();
  await page.getByRole('combobox', { name: 'Layout' }).selectOption('ISO 60%');
  await app.button('IntlBackslash').click();
  await expect(page.getByRole('status', { name: 'Selected keys' })).toHaveText('1');
  await page.keyboard.down('q');
  await expect(app.button('KeyQ')).toHaveAttribute('data-down');
  await page.keyboard.up('q');
  await app.screenshot('debug-dummy');

  await app.tab('Device IDs').click();
  const ids = (name: string) => page.getByRole('region', { name }).getByRole('code');
  await expect(ids('Plugged in')).toHaveText([/^6b77:\w{4} Keywright Pad$/]);
  await expect(ids('With a v3 definition')).toHaveText([/^6b77:/]);
  await app.screenshot('debug-ids');
  await page.getByRole('textbox').fill('0x3434');
  await expect(ids('With a v3 definition')).toHaveCount(0);

  await app.tab('Control samples').click();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('code').filter({ hasText: '255' })).toBeVisible();
  await app.screenshot('debug-controls');
});
