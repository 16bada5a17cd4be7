import { formatKeycode } from '../../protocol/keycodes';
import { createDemo } from '../../protocol/virtual/demos';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { expect, test } from '../support/e2e/test';

/** The first keys after the leftmost of a row on layer 0. */
const rowOf = (keyboard: VirtualKeyboard, row: number) => () =>
  [1, 2, 3, 4, 5, 6]
    .map((col) => formatKeycode(keyboard.keycodeAt(0, row, col), 12).replace('KC_', ''))
    .join(' ');

test('typing searches, and a double click or a held Enter assigns once', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  const [top, home] = [rowOf(keyboard, 2), rowOf(keyboard, 3)];
  const search = page.getByRole('searchbox');
  async function holdEnter() {
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  }
  // The word lists are held back, so that the first searches are faster than they are.
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.context().route('**/find-keys*', (route) => released.then(() => route.continue()));
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(keyboard);
  await app.button('Got it').click();
  await app.key('2,1').click();
  await page.keyboard.type('esc\ntab\nf5');
  expect(top()).toBe('Q W E R T Y');
  release();
  await expect(page.getByRole('option', { selected: true })).toContainText('KC_F5');
  await holdEnter();
  await expect.poll(top).toBe('ESC TAB F5 R T Y');
  await expect(search).toHaveValue('');
  await page.keyboard.press('Control+z');
  await expect.poll(top).toBe('ESC TAB E R T Y');

  // The empty search leaves the arrows to the picture, and an input method has its field at once.
  await page.keyboard.press('ArrowLeft');
  await expect(app.key('2,3')).toBeFocused();
  await app.key('2,3').click();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'ｆ', selectionStart: 1, selectionEnd: 1 });
  await input.send('Input.insertText', { text: 'f1' });
  await expect(search).toHaveValue('f1');
  await expect(page.getByRole('option').first()).toContainText('KC_F1');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('option').nth(1)).toHaveAttribute('aria-selected', 'true');
  await app.screenshotBothSizes('search-rows');
  await page.getByRole('option').first().dblclick();
  await app.keycode('KC_A').dblclick();
  // The system counts this as a double click too, if the two keys meet under the pointer.
  await app.keycode('KC_S').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect.poll(top).toBe('ESC TAB F1 A S Y');

  await app.key('3,1').click();
  await app.key('3,2').click({ modifiers: ['Shift'] });
  await app.button('Tap / hold…').dblclick();
  await page.getByRole('dialog').getByRole('button', { name: 'Ctrl', exact: true }).click();
  await app.screenshot('holds');
  await app.button('Assign').dblclick();
  await expect.poll(home).toBe('MT(MOD_LCTL,A) MT(MOD_LCTL,S) D F G H');
  await page.keyboard.press('Control+z');
  await expect.poll(home).toBe('A S D F G H');
  await app.key('3,1').click();
  await app.button('Tap / hold…').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Shift', exact: true }).click();
  await app.button('Assign').focus();
  await holdEnter();
  await expect.poll(home).toBe('MT(MOD_LSFT,A) S D F G H');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(top()).toBe('ESC TAB F1 A S Y');

  await app.screenshotBothSizes('palette');
  for (const width of [1024, 720]) {
    await page.setViewportSize({ width, height: 600 });
    for (const code of ['KC_ESC', 'KC_LCTL', 'KC_PENT']) {
      await expect(app.keycode(code)).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('a row is typed in by keyboard alone, and written as one edit @webhid', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('seventy-five');
  const top = rowOf(keyboard, 2);
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(keyboard, { language: 'ja' });
  await app.key('2,1').press('Enter');
  await page.keyboard.type('f2\n');
  await expect.poll(top).toBe('F2 W E R T Y');
  await app.tabTo(app.button(app.t('keymap:typeIn.title')));
  await page.keyboard.press('Enter');
  for (const key of ['f', 'f', 'p']) await page.keyboard.down(key);
  for (const key of ['p', 'f']) await page.keyboard.up(key);
  for (const key of ['Escape', 'Tab', 'Shift+Digit1']) await page.keyboard.press(key);
  await expect(app.key('2,6')).toHaveText('!');
  await expect(app.key('2,7')).toHaveAttribute('aria-pressed', 'true');
  await app.screenshotBothSizes('type-it-in');
  await app.expectAccessible();
  // The user may be typing on this keyboard, so it has not changed yet.
  expect(top()).toBe('F2 W E R T Y');

  await page.keyboard.down('Escape');
  await expect.poll(top).toBe('F2 F P ESC TAB S(1)');
  await page.keyboard.up('Escape');
  await expect(app.key('2,7')).toBeFocused();
  await app.screenshotBothSizes('palette-ja');
  await page.keyboard.press('Control+z');
  await expect.poll(top).toBe('F2 W E R T Y');
});
