import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

const [KC_TRNS, KC_A, KC_Q, KC_W, KC_E] = [0x01, 0x04, 0x14, 0x1a, 0x08];

test('keys are swapped by dragging, and Ctrl+Z takes edits back @webhid', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  const row = () => [1, 2, 3].map((col) => keyboard.keycodeAt(0, 2, col));
  await app.open(keyboard);
  await app.key('2,1').hover();
  await page.mouse.down();
  await app.key('2,3').hover();
  await expect(page.getByText('Q ⇄ E')).toBeVisible();
  await app.screenshot('drag');
  await page.mouse.up();
  await expect.poll(row).toEqual([KC_E, KC_W, KC_Q]);
  await app.key('2,2').click();
  await app.keycode('KC_A').click();
  await expect.poll(row).toEqual([KC_E, KC_A, KC_Q]);

  const search = page.getByRole('searchbox');
  await search.press('x');
  await search.press('Control+z');
  await expect(search).toHaveValue('');
  await search.blur();
  await page.keyboard.press('Control+z');
  await expect.poll(row).toEqual([KC_E, KC_W, KC_Q]);
  await expect(page.getByRole('alert')).toHaveText('Undone: W on layer 0');
  await app.button('Undo: 2 keys on layer 0').click();
  await expect.poll(row).toEqual([KC_Q, KC_W, KC_E]);
  await expect(app.button('Nothing to undo')).toBeDisabled();
  await page.keyboard.press('Meta+Shift+z');
  await expect.poll(row).toEqual([KC_E, KC_W, KC_Q]);

  // With the clock stopped, only the next edit can end the note.
  await page.clock.install();
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('alert')).toContainText('Undone');
  await page.clock.pauseAt(Date.now() + 1000);
  await app.key('2,2').click();
  await app.keycode('KC_A').click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('layers are copied, cleared and swapped by keyboard alone @webhid', async ({ app, page }) => {
  const keyboard = createDemo('macropad');
  const corner = keyboard.keycodeAt(0, 1, 0);
  const choose = async (key: string, params?: Record<string, number>) => {
    await app.tabTo(app.button(app.t('layers:menu')));
    await page.keyboard.press('Enter');
    const item = page.getByRole('menuitem', { name: app.t(`layers:${key}`, params) });
    await expect(item).toBeEnabled();
    await item.press('Enter');
    await expect(item).toBeHidden();
  };
  await app.open(keyboard, { language: 'ko' });
  await choose('copy', { layer: 0 });
  await app.layer(0).press('ArrowRight');
  await choose('paste', { from: 0 });
  await expect.poll(() => keyboard.keycodeAt(1, 1, 0)).toBe(corner);
  await choose('clear', { layer: 1 });
  await expect.poll(() => keyboard.keycodeAt(1, 1, 0)).toBe(KC_TRNS);
  await choose('swap', { other: 0 });
  // The cleared layer would leave the pad typing nothing.
  await app.button(app.t('layers:swapAnyway')).press('Enter');
  await expect
    .poll(() => [0, 1].map((layer) => keyboard.keycodeAt(layer, 1, 0)))
    .toEqual([KC_TRNS, corner]);

  await app.key('1,0').press('Enter');
  await app.key('1,1').press('Shift+Space');
  await choose('swapKeys');
  await expect.poll(() => keyboard.keycodeAt(1, 1, 1)).toBe(corner);
});
