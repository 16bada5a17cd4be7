import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

test.use({ userAgent: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64)' });

test('keys are found by everyday words in the builder, the palette and macros @webhid', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('seventy-five');
  const type = (text: string) => page.keyboard.type(text);
  const press = (key: string) => page.keyboard.press(key);
  let letWordsLoad = (): void => undefined;
  const wordsMayLoad = new Promise<void>((resolve) => (letWordsLoad = resolve));
  await page.route('**/find-keys-*.js', (route) => wordsMayLoad.then(() => route.continue()));
  await app.open(keyboard);

  // Typing replaces the key's name, and an Enter that beats the word lists still takes the best match.
  await app.key('2,1').press('Enter');
  await app.button(app.t('builder:open')).press('Enter');
  const field = page.getByRole('combobox', { name: app.t('builder:key.tapHold') });
  await expect(field).toBeFocused();
  await type('escape');
  await expect(field).toHaveValue('escape');
  await press('Enter');
  letWordsLoad();
  await expect(field).toHaveValue('Esc');
  await press('Control+A');
  await type('sp');
  await expect(page.getByRole('option').first()).toContainText('Space bar');
  await app.screenshot('search-builder');
  await app.tabTo(app.button('Ctrl'));
  await press('Space');
  await app.button(app.t('builder:assign')).press('Enter');
  await expect.poll(() => keyboard.keycodeAt(0, 2, 1)).toBe(0x212c);

  await page.getByRole('searchbox').fill('貼り付け');
  await expect(page.getByRole('option').first()).toContainText('Ctrl+V Paste, on Windows / Linux');
  await app.screenshot('search-rows');
  await press('Enter');
  await expect.poll(() => keyboard.keycodeAt(0, 2, 2)).toBe(0x0119);

  await app.tab('Macros').press('Enter');
  await page.getByRole('tab', { name: /^M4\b/ }).click();
  await app.tab('Script').click();
  const script = page.getByRole('textbox', { name: 'Script of M4' });
  await script.pressSequentially('{select all');
  await press('Enter');
  await expect(script).toHaveText('{KC_LCTL,KC_A');
  await type('}');
  await page
    .getByRole('tabpanel')
    .getByRole('button', { name: 'Save', exact: true })
    .press('Enter');
  await expect.poll(() => keyboard.playMacro(4)).toBe('+e0 +04 -04 -e0');
});
