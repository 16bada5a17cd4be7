import { resolve } from 'node:path';
import { createDemo } from '../../protocol/virtual/demos';
import type { App } from '../../tests/support/e2e/app';
import { openKiosk } from '../../tests/support/e2e/kiosk';
import { expect, test } from '../../tests/support/e2e/test';
import { savedDemo } from '../../tests/support/moves';

async function take({ page }: App, name: string) {
  await page.mouse.move(0, 0);
  await expect(page.getByRole('tooltip')).toBeHidden();
  await expect(page.locator('.MuiSnackbar-root')).toBeHidden();
  const path = resolve(import.meta.dirname, `../../docs/images/${name}.png`);
  await page.screenshot({ path, animations: 'disabled' });
}

async function open(app: App, keyboard: ReturnType<typeof createDemo>) {
  await app.open(keyboard);
  await app.button('Got it').click();
}

async function chooseFile(app: App, { fileName, text }: { fileName: string; text: string }) {
  await app.tab('Save + Load').click();
  const file = { name: fileName, mimeType: 'text/plain', buffer: Buffer.from(text) };
  await app.page.locator('input[type=file]').setInputFiles(file);
}

test('keys, macros and analog keys', async ({ app, page }) => {
  await open(app, createDemo('keychron'));
  await app.key('3,0').click();
  await take(app, 'keymap');
  await page.keyboard.type('volume');
  await expect(page.getByRole('option').first()).toBeVisible();
  await take(app, 'search');
  await page.getByRole('searchbox').fill('');

  await app.button('Recipes').click();
  await page.getByRole('radio', { name: 'Home-row modifiers', exact: true }).click();
  await expect(page.getByRole('region', { name: 'What changes' })).toContainText('when held');
  await take(app, 'recipes');
  await page.keyboard.press('Escape');

  await app.tab('Macros').click();
  await expect(page.getByText('Try it')).toBeVisible();
  await take(app, 'macros');

  await app.tab('Actuation').click();
  await app.button('WASD').click();
  const point = page.getByRole('spinbutton', { name: 'Actuation point' });
  await point.fill('1.2');
  await point.press('Enter');
  await expect(app.key('2,2')).toHaveAccessibleName(/1\.2/);
  await take(app, 'actuation');
});

test('differences and history', async ({ app, page }) => {
  await open(app, createDemo('keychron'));
  const file = await savedDemo('keychron', [
    [0, 3, 0, 'LCTL_T(KC_ESC)'],
    [0, 5, 1, 'CUSTOM(4)'],
    [0, 1, 14, 'LGUI(KC_C)'],
    [0, 2, 14, 'LGUI(KC_V)'],
    [0, 3, 14, 'MACRO(0)'],
    [1, 3, 7, 'KC_LEFT'],
  ]);
  await chooseFile(app, file);
  await expect(page.locator('[data-mark=changed]')).toHaveCount(5);
  await take(app, 'differences');
  await app.button('Load').click();
  await expect(page.getByText('Successfully updated layout!')).toBeVisible();
  await app.tab('History').click();
  await page.getByRole('radio', { name: /As found/ }).check();
  await expect(page.locator('[data-mark=changed]')).toHaveCount(5);
  await take(app, 'history');
});

test('a move and a combo', async ({ app, page }) => {
  await open(app, createDemo('vial'));
  await chooseFile(app, await savedDemo('keychron'));
  await app.button('Move to this keyboard…').click();
  await app.button('Take Mac only').click();
  await expect(app.button('Windows Fn')).toBeHidden();
  await expect(page.getByRole('dialog').getByRole('toolbar')).toBeVisible();
  await take(app, 'move');
  await page.keyboard.press('Escape');

  await app.tab('Combos').click();
  await app.button('New combo').click();
  for (const key of ['1,2', '1,3']) await app.key(key).click();
  await page.getByRole('button', { name: /^Result/ }).click();
  await page.getByRole('dialog').getByRole('searchbox').fill('escape');
  await page.keyboard.press('Enter');
  await app.button('Save').click();
  await expect(page.locator('[data-combo="0"]')).toBeVisible();
  await take(app, 'combos');
});

/** Presses and releases the keys of the first rows, but for one. */
async function typeRows({ page }: App, keyboard: ReturnType<typeof createDemo>, rows: number) {
  const keys = keyboard.board.definition.definition.layouts.keys.filter(
    ({ row, col }) => row < rows && !(row === 1 && col === 3),
  );
  for (const { row, col } of keys) keyboard.press(row, col);
  await expect(page.locator('[data-down]')).toHaveCount(keys.length);
  for (const { row, col } of keys) keyboard.release(row, col);
  await expect(page.locator('[data-down]')).toHaveCount(0);
}

test('the key tester', async ({ app, page }) => {
  const keyboard = createDemo('classic');
  await app.open(keyboard, { path: '/test' });
  await page.getByRole('switch', { name: 'Test Matrix' }).check();
  await expect(page.getByText(/The switches are read|Reading the matrix/)).toBeVisible();
  await typeRows(app, keyboard, 5);
  await app.button('I pressed them all').click();
  await take(app, 'tester');
});

test('the kiosk', async ({ app, rig }) => {
  const keyboard = createDemo('classic');
  rig.publish(keyboard);
  rig.plug(keyboard);
  await openKiosk(app);
  await expect(app.key('0,0')).toBeVisible();
  await typeRows(app, keyboard, 3);
  await take(app, 'kiosk');
});
