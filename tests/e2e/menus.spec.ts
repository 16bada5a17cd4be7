import type { Page } from '@playwright/test';
import { createDemo } from '../../protocol/virtual/demos';
import { fromHex } from '../../protocol/virtual/test-board';
import { expect, LANGUAGES, test } from '../support/e2e/test';
import { fixture, virtualKeyboard } from '../support/hub-rig';
import { control, menu, takeWrites } from '../support/menus';

const named = (page: Page, role: 'slider' | 'combobox' | 'switch' | 'textbox', name: string) =>
  page.getByRole(role, { name, exact: true });
const saves = (writes: string[]) => writes.filter((write) => write.startsWith('09'));

test('lighting follows a drag, a colour, a stroke and the keyboard itself @webhid-only', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('seventy-five');
  const saved = (...address: number[]) => expect.poll(() => keyboard.customValue(address, 'saved'));
  await app.open(keyboard);
  await app.tab('Lighting').first().click();
  const brightness = named(page, 'slider', 'Brightness');
  await expect(brightness).toHaveValue('255');
  await app.screenshot('lighting');

  await brightness.hover({ force: true });
  await page.mouse.down();
  await page.mouse.move(10, 500, { steps: 12 });
  await expect.poll(() => keyboard.customValue([3, 1])).toEqual([0]);
  await page.mouse.up();
  await saved(3, 1).toEqual([0]);
  expect(saves(takeWrites(keyboard))).toEqual(['09 03']);

  await page.getByRole('button', { name: /^Color #/ }).click();
  const hex = named(page, 'textbox', 'Hex color');
  await hex.fill('zz0f');
  await expect(hex).toHaveValue('#0f');
  await hex.press('Enter');
  await expect(hex).toHaveValue(/^#[\da-f]{6}$/);
  await expect(page.getByText('"#0f" is not a color')).toBeVisible();
  await hex.fill('０ｆ０');
  await hex.blur();
  await saved(3, 4).toEqual([85, 255]);
  await expect(page.locator('[data-glow]')).toHaveAttribute('data-glow', '#00ff00');
  await app.screenshot('picker');
  await page.mouse.click(10, 200);
  await expect(hex).toBeHidden();

  keyboard.answer(fromHex('07 03 02 05'));
  keyboard.notify(fromHex('16 01'));
  const effect = named(page, 'combobox', 'Effect');
  await expect(effect.locator(':checked')).toHaveText('Breathing');
  keyboard.answer(fromHex('07 03 02 00'));
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(named(page, 'slider', 'Effect Speed')).toBeHidden();

  await app.tab('Per-Key RGB').click();
  await app.button('#ff0000').click();
  takeWrites(keyboard);
  // Each hover is one jump of the pointer: over F12 and Del onto the knob, which has no light.
  await app.key('0,11').hover();
  await page.mouse.down();
  for (const key of ['0,15', '0,11']) await app.key(key).hover();
  await page.mouse.up();
  await app.key('0,3').hover();
  await saved(0, 1, 13, 1).toEqual([0, 255]);
  expect(takeWrites(keyboard)).toEqual([
    ...['0b', '0c', '0d'].map((light) => `07 00 01 ${light} 01 00 ff`),
    '09',
  ]);
  await expect(app.key('0,12')).toHaveAccessibleName(/light #ff0000/);
  await app.screenshot('painter');
});

test('a slider shows what the keyboard holds, rounded or not taken', async ({ app, page }) => {
  const customValues = { brightnessLimit: 50, factory: { '128': [102] } };
  const keyboard = virtualKeyboard({
    definition: fixture({ lighting: 'qmk_rgblight' }),
    customValues,
  });
  await app.open(keyboard);
  await app.tab('Lighting').first().click();
  const brightness = named(page, 'slider', 'Underglow Brightness');
  await expect(brightness).toHaveValue('102');
  // The next level is 6 steps up, and each step before it falls back.
  for (let press = 1; press <= 6; press++) {
    await brightness.press('ArrowRight');
    await expect.poll(() => saves(takeWrites(keyboard))).toEqual(['09']);
    await expect(brightness).toHaveValue(press < 6 ? '102' : '107');
  }

  await named(page, 'combobox', 'Underglow Effect').selectOption({ index: 0 });
  await expect.poll(() => saves(takeWrites(keyboard))).toEqual(['09']);
  await brightness.press('End');
  await expect(page.getByText('because its lights are off')).toBeVisible();
  await expect(brightness).toHaveValue('107');
  expect(keyboard.customValue([128], 'saved')).toEqual([107]);
  await app.screenshot('lights-off');

  await named(page, 'combobox', 'Underglow Effect').selectOption({ index: 1 });
  await expect(page.getByText('because its lights are off')).toBeHidden();
  takeWrites(keyboard);
  await brightness.press('ArrowRight');
  await expect.poll(() => takeWrites(keyboard)).toContain('07 80 6c');
});

test('every other type of control sends its bytes', async ({ app, page }) => {
  const keyboard = createDemo('macropad');
  const sent: string[] = [];
  const expectSent = async (...writes: string[]) => {
    await expect.poll(() => (sent.push(...takeWrites(keyboard)), sent)).toEqual(writes);
    sent.length = 0;
  };
  await app.open(keyboard);
  await app.tab('Display').click();
  await named(page, 'switch', 'Flip Screen').click();
  await expectSent('07 00 0c 01', '09');
  await named(page, 'combobox', 'Screen').selectOption('Off');
  await expectSent('07 00 0a ff', '09');
  await expect(named(page, 'switch', 'Flip Screen')).toBeHidden();

  await app.tab('System').click();
  const tap = named(page, 'textbox', 'Tap Time');
  await tap.fill('5000');
  await tap.press('Enter');
  await expect(page.getByRole('alert')).toContainText(
    'Tap Time was not changed. Type a number from 50 to 950',
  );
  await tap.fill('５００ ');
  await tap.blur();
  await expect(page.getByRole('alert')).toBeHidden();
  await expectSent('07 00 15 02 26', '07 00 14 01 f4', '09');
  await expect(named(page, 'slider', 'Hold Time')).toHaveValue('550');
  await named(page, 'combobox', 'Double Tap').fill('lctl(kc_c)');
  await page.keyboard.press('Enter');
  await expectSent('07 00 16 01 06', '09');
  await app.screenshot('controls');

  await app.tab('About').click();
  await expect(page.getByText('demo', { exact: true })).toBeVisible();
  await app.button('Run Blink').click();
  await expectSent('07 00 1f 01', '09');
});

test('v2 lighting and Custom Features work in a small window', async ({ app, page }) => {
  const keyboard = createDemo('classic');
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(keyboard);
  await app.tab('Lighting').first().click();
  await named(page, 'combobox', 'Effect').selectOption('Rows');
  await expect(page.getByRole('button', { name: /^Custom Color/ })).toHaveCount(5);
  // A v2 save stores every value, so each change is awaited before the next.
  const saved = (id: number) => expect.poll(() => keyboard.customValue([id], 'saved'));
  await saved(10).toEqual([4]);
  await app.tab('Advanced').click();
  await expect(page.getByText('Never')).toBeVisible();
  await named(page, 'slider', 'LED Sleep Timeout').press('PageUp');
  await expect(page.getByText('After 10 mins')).toBeVisible();
  await saved(8).toEqual([10]);
  await named(page, 'switch', 'Caps Lock Indicator').click();
  await saved(15).toEqual([254, 254]);
  await app.screenshot('advanced');

  takeWrites(keyboard);
  await app.tab('Custom Features').click();
  await page.getByRole('checkbox', { name: 'Custom 1' }).click();
  const press = named(page, 'combobox', 'Custom 1 Press');
  await press.fill('KC_WAT');
  await press.press('Enter');
  await expect(press).toHaveAttribute('aria-invalid', 'true');
  await press.fill(' 0x2c ');
  await press.press('Enter');
  await named(page, 'combobox', 'Current OLED Mode:').selectOption('Time');
  await expect.poll(() => keyboard.answer(fromHex('02 83'))[2]).toBe(1);
  expect(takeWrites(keyboard)).toEqual(['03 80 5f', '03 82 01 02 00 2c', '03 83 01']);
  await app.screenshot('features');
});

test('a fault spoils only its own control', async ({ app, page }) => {
  const controls = [
    control('toggle', ['Lacking', 0, 1]),
    control('dial', ['Odd', 0, 2]),
    control('toggle', ['Sound', 0, 3], { showIf: '{Lacking} = 1' }),
    control('button', ['Factory reset', 0, 4]),
  ];
  const definition = fixture({ menus: [menu('Extras', ...controls)] });
  const keyboard = virtualKeyboard({ definition, customValues: { lacks: [[0, 1]] } });
  await app.open(keyboard);
  await app.tab('Extras').click();
  await expect(named(page, 'switch', 'Lacking')).toBeDisabled();
  await expect(page.getByText('This firmware does not handle "Lacking"')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText(['"dial" is unknown', 'at character 11']);
  await app.expectAccessible();
  await app.screenshot('faults');
  await app.button('Run Factory reset').click();
  await app.button('Cancel').click();
  await named(page, 'switch', 'Sound').click();
  await expect.poll(() => keyboard.customValue([0, 3], 'saved')).toEqual([1]);
  expect(takeWrites(keyboard)).toEqual(['07 00 03 01', '09']);
});

test.describe(() => {
  test.use({ timezoneId: 'Asia/Kathmandu' });

  for (const language of LANGUAGES) {
    test(`painting and Time Sync by keyboard alone, in ${language}`, async ({ app, page }) => {
      const keyboard = createDemo('seventy-five');
      await app.open(keyboard, { language });
      const painter = app.tab(app.t('menus:labels.Per-Key RGB'));
      await painter.press('Enter');
      await app.tabTo(app.button('#00fcff'));
      await page.keyboard.press('Enter');
      await app.key('0,0').press('Enter');
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('Shift+ArrowRight');
      const hues = () => [0, 1, 2, 3].map((at) => keyboard.customValue([0, 1, at, 1], 'saved')![0]);
      await expect.poll(hues).toEqual([128, 126, 128, 128]);

      await painter.press('ArrowDown');
      await app.tabTo(app.button(app.t('menus:timeSync')));
      const startMs = Date.now();
      await page.keyboard.press('Enter');
      await expect.poll(() => keyboard.clockSeconds()).toBeDefined();
      const utcMs = (keyboard.clockSeconds()! - 345 * 60) * 1000;
      expect(utcMs).toBeGreaterThan(startMs - 1000);
      expect(utcMs).toBeLessThan(Date.now() + 1000);
      if (language === 'ja') await app.screenshot('clock');
    });
  }
});
