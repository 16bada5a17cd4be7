import { createDemo } from '../../protocol/virtual/demos';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { expect, LANGUAGES, test } from '../support/e2e/test';

const [KC_A, KC_B, KC_Q, KC_W, KC_E, KC_R, KC_F5] = [0x04, 0x05, 0x14, 0x1a, 0x08, 0x15, 0x3e];

test('Fast Key Mapping moves to the next key, until it is turned off', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  const row = () => [1, 2, 3, 4].map((col) => keyboard.keycodeAt(0, 2, col));
  await app.open(keyboard);
  await app.key('2,1').click();
  await app.screenshot('keymap');
  await app.keycode('KC_A').click();
  await app.keycode('KC_B').click();
  await expect.poll(row).toEqual([KC_A, KC_B, KC_E, KC_R]);
  await expect(app.key('2,3')).toHaveAttribute('aria-pressed', 'true');

  await app.layer(1).click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('switch', { name: 'Fast Key Mapping' }).uncheck();
  await page.getByRole('link', { name: 'Configure' }).click();
  await expect(app.layer(0)).toBeChecked();
  await page.reload();
  await app.key('2,1').click();
  await app.keycode('KC_W').click();
  await app.keycode('KC_Q').click();
  await expect.poll(row).toEqual([KC_Q, KC_B, KC_E, KC_R]);
});

test('several selected keys get one keycode, and the background clears them', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('seventy-five');
  await app.open(keyboard);
  await app.key('2,1').click();
  await app.key('2,3').click({ modifiers: ['Shift'] });
  await app.keycode('KC_A').click();
  await expect
    .poll(() => [1, 2, 3].map((col) => keyboard.keycodeAt(0, 2, col)))
    .toEqual([KC_A, KC_W, KC_A]);

  const before = keyboard.eeprom();
  await page
    .getByRole('group', { name: 'Keywright 75, layer 0' })
    .click({ position: { x: 4, y: 4 } });
  await expect(page.locator('[data-key][aria-pressed="true"]')).toHaveCount(0);
  await app.keycode('KC_B').click();
  await expect(page.getByRole('alert')).toContainText('Click a key above');
  expect(keyboard.eeprom()).toEqual(before);
});

for (const language of LANGUAGES) {
  test(`a key is remapped by keyboard alone, in ${language}`, async ({ app, page }) => {
    const keyboard = createDemo('seventy-five');
    await app.open(keyboard, { language });
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await app.tabTo(app.layer(0));
    await page.keyboard.press('ArrowRight');
    await app.tabTo(app.key('0,0'));
    for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect(app.key('1,1')).toHaveAccessibleName(
      new RegExp(`^${app.t('keymap:position', { row: 1, col: 1 })}`),
    );
    await app.tabTo(app.keycode('KC_A'));
    for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect.poll(() => keyboard.keycodeAt(1, 1, 1)).toBe(KC_W);
    await app.screenshot(`keymap-${language}`);

    await app.tabTo(page.getByRole('searchbox', { name: app.t('keymap:search') }), 'Shift+Tab');
    await page.keyboard.type('f5');
    await page.keyboard.press('Enter');
    await expect.poll(() => keyboard.keycodeAt(1, 1, 2)).toBe(KC_F5);
  });
}

test('the Any dialog takes an expression, and says why it refuses one', async ({ app, page }) => {
  const keyboard = createDemo('split');
  await app.open(keyboard);
  await app.key('1,1').click();
  await app.tab('Special').click();
  await app.button('Any').click();
  const input = page.getByRole('combobox', { name: 'Please enter your desired QMK keycode' });

  await input.fill('KC_');
  await expect(page.getByRole('option')).toHaveCount(10);
  await app.screenshot('any');
  await input.fill('LT(16,KC_A)');
  await expect(input).toHaveAccessibleDescription(/16/);
  await expect(app.button('Confirm')).toBeDisabled();
  await input.fill('KC_WAT');
  await expect(input).toHaveAccessibleDescription(/KC_WAT/);
  await expect(app.button('Confirm')).toBeDisabled();

  await input.fill(' lt(2, kc_spc) ');
  await input.press('Enter');
  await expect.poll(() => keyboard.keycodeAt(0, 1, 1)).toBe(0x422c);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('pointing at a keycode describes it, and categories follow the keyboard', async ({
  app,
  page,
}) => {
  await app.open(createDemo('seventy-five'));
  await app.tab('Custom').click();
  await app.keycode('CUSTOM(1)').hover();
  await expect(page.getByText('Capture a part of the screen CUSTOM(1)')).toBeVisible();
  await app.tab('Layers').click();
  await expect(app.keycode('MO(3)')).toBeVisible();
  await expect(app.keycode('MO(4)')).toHaveCount(0);
  await app.screenshot('layers');
});

test('a knob has its turns and its press @webhid-only', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  const action = (name: string) => page.getByRole('radio', { name: new RegExp(`^${name}`) });
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(keyboard);
  await app.layer(2).click();
  await app.key('0,15').click();
  await expect(action('Turn left')).toHaveAccessibleName(/Vol/);
  await app.screenshotBothSizes('encoder');

  await app.keycode('KC_A').dblclick();
  await expect(action('Turn right')).toBeChecked();
  await app.button('Press a key').click();
  await page.keyboard.press('b');
  await expect(action('Press')).toBeChecked();
  await page.keyboard.type('f5\n');
  await expect
    .poll(() => [
      keyboard.encoderAt(2, 0, false),
      keyboard.encoderAt(2, 0, true),
      keyboard.keycodeAt(2, 0, 15),
    ])
    .toEqual([KC_A, KC_B, KC_F5]);
});

test('a knob without an encoder map says so', async ({ app, page }) => {
  await app.open(new VirtualKeyboard({ ...createDemo('macropad').board, encoderMap: false }));
  await page.locator('[data-encoder]:not([data-key])').click();
  await expect(page.getByRole('alert')).toHaveText(
    'Your current firmware does not support rotary encoders. Install the latest firmware for your device.',
  );
  await expect(page.getByRole('radio', { name: /^Turn/ })).toHaveCount(0);
  await expect(app.tab('Layouts')).toBeHidden();
});

test('layout options change the keyboard and its picture @webhid', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  await app.open(keyboard);
  await app.tabTo(app.tab('Keymap'));
  await page.keyboard.press('ArrowDown');
  await expect(app.key('3,12')).toBeHidden();
  await app.tabTo(page.getByRole('switch', { name: 'ISO Enter' }));
  await page.keyboard.press('Space');
  await expect(app.key('3,12')).toBeVisible();
  await page.getByRole('combobox', { name: 'Bottom Row' }).selectOption('Split Space');
  await expect(app.key('5,8')).toBeVisible();
  expect(keyboard.layoutOptions()).toBe(0b0_1_0_10);
  await app.screenshot('layouts');
});
