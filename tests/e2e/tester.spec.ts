import { createDemo } from '../../protocol/virtual/demos';
import type { App } from '../support/e2e/app';
import { expect, LANGUAGES, test } from '../support/e2e/test';
import { virtualKeyboard } from '../support/hub-rig';

const matrixSwitch = (app: App) => app.page.getByRole('switch', { name: app.t('tester:matrix') });
const finding = (app: App, text: string) =>
  app.page.getByRole('listitem').filter({ hasText: text });

test('key events test any keyboard, with sound, and Shift+Tab leads out', async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      document.body.dataset.note = `${this.type} ${Math.round(this.frequency.value)}`;
      start.call(this);
    };
  });
  await app.open([], { path: '/test' });
  await expect(matrixSwitch(app)).toBeDisabled();
  for (const key of ['Tab', 'F5', 'Space', 'Enter', 'KeyS']) await page.keyboard.press(key);
  await expect(page.getByText('5 of 102 keys')).toBeVisible();
  await expect(page.locator('body')).toHaveAttribute('data-note', 'sine 294');

  await page.keyboard.up('PrintScreen');
  await page.keyboard.down('CapsLock');
  await expect(app.key('3,0')).toHaveAccessibleName(/Caps Lock \(Works\)/);
  await expect(app.key('3,0')).not.toHaveAttribute('data-down');
  await page.keyboard.down('KeyQ');
  await expect(app.key('2,1')).toHaveAttribute('data-down');
  await page.evaluate(() => {
    for (const type of ['keydown', 'keyup', 'keydown', 'keyup']) {
      const event = new KeyboardEvent(type, { code: 'KeyX' });
      window.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: 1 }));
    }
    window.dispatchEvent(new Event('blur'));
  });
  await expect(page.locator('[data-down]')).toHaveCount(0);
  await expect(page.getByText('8 of 102 keys')).toBeVisible();
  await expect(finding(app, 'Press again')).toContainText('Q');
  await expect(finding(app, 'chatter')).toHaveText('Types twice (chatter) X');
  await app.expectAccessible();

  await page.keyboard.press('Shift+Tab');
  await app.tabTo(app.button('Reset'));
  await page.keyboard.press('Enter');
  await expect(page.getByText('0 of 102 keys')).toBeVisible();
  await page.getByRole('combobox', { name: 'Layout' }).selectOption('JIS');
  await page.getByRole('combobox', { name: 'Waveform' }).selectOption('Square');
  await page.getByRole('slider', { name: 'Transpose' }).press('End');
  await app.button('Resume the test').press('Enter');
  await page.keyboard.press('KeyS');
  await expect(page.locator('body')).toHaveAttribute('data-note', 'square 1175');
  await expect(page.locator('[data-key]')).toHaveCount(108);
  expect(
    await page.evaluate(() => JSON.parse(localStorage['via-app-store']).settings),
  ).toMatchObject({
    testKeyboardSoundsSettings: { waveform: 'square', transpose: 24 },
  });
  await app.screenshot('tester-events');
});

test('a stuck key stays stuck until Reset, and the others can still be tested', async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  const stuck = finding(app, 'Stuck');
  await app.open([], { path: '/test' });
  const threshold = page.getByRole('slider', { name: 'Stuck after' });
  await threshold.fill('1');
  await keyboard.down('KeyJ');
  await expect(stuck).toHaveText('Stuck J');
  await keyboard.press('Meta');
  await keyboard.press('Shift+Tab');
  await app.button('Resume the test').click();
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await keyboard.up('KeyJ');
  await keyboard.press('KeyJ');
  await threshold.fill('2');
  await page.reload();
  await expect(stuck).toHaveText('Stuck J');

  await app.button('Reset').click();
  await expect(stuck).toBeHidden();
  await keyboard.down('ShiftLeft');
  await expect(stuck).toContainText('Shift');
  await keyboard.press('ShiftRight');
  await page.evaluate(() => {
    // Playwright forgets the first Shift when the second comes up.
    for (const type of ['keydown', 'keyup']) {
      window.dispatchEvent(new KeyboardEvent(type, { code: 'Tab', shiftKey: true }));
    }
  });
  await keyboard.press('KeyA');
  await expect(page.getByText('4 of 102 keys')).toBeVisible();
  await app.button('I pressed them all').click();
  await expect(app.key('2,0')).toHaveAccessibleName(/Tab \(Works\)/);
  await expect(app.key('4,0')).toHaveAccessibleName(/Shift \(Stuck\)/);
});

test('Test Matrix names a dead column and a stuck key, and says why it stops @webhid-only', async ({
  app,
  page,
  rig,
}) => {
  const keyboard = createDemo('macropad');
  const before = keyboard.eeprom();
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(keyboard, { path: '/test' });
  const threshold = page.getByRole('slider', { name: 'Stuck after' });
  await threshold.fill('60');
  await matrixSwitch(app).check();
  const working = [
    '0,0',
    '0,1',
    '1,0',
    '1,1',
    '1,3',
    '2,0',
    '2,1',
    '2,3',
    '3,0',
    '3,1',
    '3,3',
    '4,0',
  ];
  const positions = working.map((id) => id.split(',').map(Number) as [number, number]);
  for (const position of positions) keyboard.press(...position);
  await expect(page.getByText('Most keys held at once: 12')).toBeVisible();
  for (const position of positions.slice(0, -1)) keyboard.release(...position);
  await expect(page.locator('[data-down]')).toHaveCount(1);
  await threshold.fill('1');
  await expect(finding(app, 'Stuck')).toHaveText('Stuck Num 0');
  await app.button('I pressed them all').click();
  await expect(finding(app, 'Column 2 is dead')).toBeVisible();
  await expect(page.locator('[data-wire="col-2"] circle')).toHaveCount(4);
  await expect(page.getByText(/The switches are read every \d+ ms/)).toBeVisible();
  await app.screenshot('tester-matrix');

  rig.unplug(keyboard);
  await expect(page.getByRole('alert')).toContainText('Test Matrix has stopped.');
  await expect(matrixSwitch(app)).not.toBeChecked();
  await expect(app.key('4,0')).toHaveAccessibleName(/Stuck/);
  await app.screenshot('tester-unplugged');
  // No test is running, so keys work the page.
  await app.button('Close').press('Enter');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await expect(page.getByText('0 of 102 keys')).toBeVisible();
  await expect(finding(app, 'Stuck')).toHaveText('Stuck Num 0');
  await expect(finding(app, 'Column 2 is dead')).toBeVisible();
  await app.screenshot('tester-earlier');

  // Reset forgets it all, and a key that is still down is found again.
  rig.plug(keyboard);
  await matrixSwitch(app).check();
  await expect(app.key('4,0')).toHaveAttribute('data-down');
  await app.button('Reset').click();
  await expect(finding(app, 'Column 2 is dead')).toBeHidden();
  await expect(finding(app, 'Stuck')).toHaveText('Stuck Num 0');
  expect(keyboard.eeprom()).toEqual(before);
});

test('a hidden matrix falls back to key events, in every language', async ({ app, page }) => {
  await app.open(virtualKeyboard({ protocol: 13, factoryKeymap: [[4, 0x5221, 0, 5]] }));
  for (const language of LANGUAGES) {
    await app.visit({ path: '/test', language });
    await matrixSwitch(app).check();
    await page.keyboard.press('KeyA');
    await expect(page.getByRole('alert')).toHaveText(app.t('tester:hidden'));
    await expect(app.key('0,0')).toHaveAccessibleName(new RegExp(app.t('tester:status.ok')));
    await expect(app.key('0,1')).toHaveAccessibleName(
      new RegExp(app.t('tester:status.untestable')),
    );
  }
});
