import type { Locator } from '@playwright/test';
import { parseKeycode } from '../../protocol/keycodes';
import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

const keycodes = (...texts: string[]) => texts.map((text) => parseKeycode(text, 12));

test('each of three big changes takes at most four clicks', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  await app.open(keyboard);
  const dialog = page.getByRole('dialog', { name: 'Recipes' });
  const radio = (name: string) => dialog.getByRole('radio', { name, exact: true });
  await page.evaluate(() =>
    addEventListener(
      'pointerdown',
      () => (sessionStorage.clicks = Number(sessionStorage.clicks) + 1),
      true,
    ),
  );
  /** Resolves to the number of clicks that the page has seen. */
  async function use(name: string, said: string, ...choices: Locator[]) {
    await page.evaluate(() => (sessionStorage.clicks = 0));
    await app.button('Recipes').click();
    for (const choice of [radio(name), ...choices]) await choice.click();
    await expect(dialog.getByRole('region', { name: 'What changes' })).toContainText(said);
    await app.screenshotBothSizes(`recipes-${name}`);
    await app.button('Apply').click();
    await expect(dialog).toBeHidden();
    return page.evaluate(() => Number(sessionStorage.clicks));
  }

  expect(await use('Colemak-DH', 'T → B')).toBe(3);
  expect(await use('Home-row modifiers', 'T → T (Shift when held)')).toBe(3);
  // This keyboard has no free layer, so one more click says which ones make room.
  const room = dialog.getByRole('radio', { name: /^Replace/ }).first();
  expect(await use('Navigation and symbol layers', 'For Nav, hold', room)).toBe(4);
  const places = [
    [0, 2, 5],
    [0, 3, 4],
    [0, 5, 6],
    [0, 3, 13],
    [2, 3, 7],
    [3, 2, 1],
  ] as const;
  expect(places.map(([layer, row, col]) => keyboard.keycodeAt(layer, row, col))).toEqual(
    keycodes('KC_B', 'LSFT_T(KC_T)', 'LT(2,KC_SPC)', 'LT(3,KC_ENT)', 'KC_LEFT', 'S(KC_1)'),
  );
  await expect(app.key('5,6')).toContainText('Nav');
  await app.screenshotBothSizes('recipes-done');
});

test('a recipe is used on both systems and undone by keyboard alone @webhid', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('keychron');
  await app.open(keyboard, { language: 'ja' });
  const tops = () => [0, 2].map((layer) => keyboard.keycodeAt(layer, 2, 5));
  const open = async () => {
    await app.button(app.t('recipes:title')).press('Enter');
    await expect(page.getByRole('radio', { name: 'Colemak', exact: true })).toBeFocused();
    await page.keyboard.press('ArrowDown');
  };
  await open();
  await expect(page.getByRole('region', { name: app.t('recipes:changes') })).toContainText('T → B');
  await app.screenshot('recipes-systems');
  await app.tabTo(app.button(app.t('recipes:apply')));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(tops()).toEqual(keycodes('KC_B', 'KC_B'));

  await open();
  await expect(page.getByText(app.t('recipes:already'))).toBeVisible();
  await expect(app.button(app.t('recipes:apply'))).toBeDisabled();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  await expect.poll(tops).toEqual(keycodes('KC_T', 'KC_T'));
});
