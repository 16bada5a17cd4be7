import { readFileSync } from 'node:fs';
import { createDemo } from '../../protocol/virtual/demos';
import { virtualKeyboard } from '../support/hub-rig';
import { expect, test } from '../support/e2e/test';

test('a layer and a macro are named, and keycaps and the cheat sheet say so @webhid', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('seventy-five');
  // On the home row: Ctrl+C, C or Ctrl, C or layer 1, one-shot Shift, TG(1), TO(1), OSL(1), macro 0.
  const row = [0x0106, 0x2106, 0x4106, 0x52a2, 0x5261, 0x5201, 0x5281, 0x7700];
  row.forEach((value, at) =>
    keyboard.answer(Uint8Array.of(0x05, 0, 3, at + 1, value >> 8, value & 0xff)),
  );
  const before = keyboard.eeprom();
  const field = page.getByRole('dialog').getByRole('textbox', { name: 'Name' });
  await app.open(keyboard);
  await expect(app.key('3,1')).toHaveText(/^Ctrl\+\s?C$/);
  await expect(app.key('3,2')).toHaveText('CHold Ctrl');

  await app.layer(0).press('ArrowRight');
  await page.keyboard.press('F2');
  await field.fill('A name that is far too long for any keycap');
  await page.keyboard.press('Enter');
  await expect(field).toHaveAccessibleDescription(/at most 24 characters/);
  await app.expectAccessible();
  await field.fill(' <Nav> ');
  await page.keyboard.press('Enter');
  await expect(app.layer(1)).toHaveAccessibleName('Layer 1: <Nav>');
  await expect(app.layer(1)).toBeFocused();
  await page.keyboard.press('Control+z');
  await expect(app.layer(1)).toHaveAccessibleName('Layer 1');
  await page.keyboard.press('Control+Shift+z');
  await app.layer(1).press('ArrowLeft');
  await expect(app.key('3,5')).toHaveText('<Nav>Toggle');
  await expect(app.key('3,3')).toHaveAccessibleName(/layer <Nav> when held/);

  await app.tab('Macros').click();
  await app.button('Name it…').press('Enter');
  await field.fill('Email');
  await app.screenshot('dialog');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tab', { name: /^Email \(M0\)/ })).toBeVisible();
  await app.screenshotBothSizes('macro');

  await page.reload();
  await expect(app.key('3,8')).toHaveText('EmailMacro');
  await app.button('Cheat sheet').click();
  await app.screenshot('named-sheet');
  const [file] = await Promise.all([page.waitForEvent('download'), app.button('Save SVG').click()]);
  expect(String(readFileSync(await file.path()))).toContain('font-weight="600">&#60;Nav&#62;<');
  expect(keyboard.eeprom()).toEqual(before);
});

test('sixteen layers with long names stay within reach in a small window', async ({
  app,
  page,
}) => {
  await app.open(virtualKeyboard({ layers: 16 }));
  for (const layer of [1, 2, 15]) {
    await app.layer(layer).first().dblclick();
    await page.getByRole('dialog').getByRole('textbox').fill(`Navigation and more ${layer}`);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await app.screenshotBothSizes('sixteen');
  await page.setViewportSize({ width: 720, height: 600 });
  const layers = page.getByRole('radiogroup', { name: 'Layer' });
  await expect(layers).toHaveText(/^Navigation and more 15012/);
  await expect(app.layer(15)).toBeInViewport({ ratio: 1 });
  await expect(app.key('0,0')).toBeInViewport({ ratio: 1 });
});
