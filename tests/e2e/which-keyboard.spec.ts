import { createDemo } from '../../protocol/virtual/demos';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { expect, test } from '../support/e2e/test';
import { pad } from '../support/mock-upstream';

test('a tab stays with its twin and its layer, and no other takes its place @webhid', async ({
  app,
  page,
  rig,
}) => {
  const twins = [1, 2].map(() => new VirtualKeyboard({ definition: pad(1) }));
  const second = twins[1]!;
  const held = () => twins.map((keyboard) => keyboard.keycodeAt(2, 0, 1));
  await app.open(twins);
  await app.button('Keyboard: Pad 1 (1)').press('Enter');
  await page.getByRole('menuitem', { name: 'Name and identify…' }).press('Enter');
  const row = page.getByRole('listitem').filter({ hasText: 'Pad 1 (2)' });
  await expect(async () => {
    second.release(0, 0);
    await page.waitForTimeout(30);
    second.press(0, 0);
    await expect(row).toContainText('You pressed a key on this one', { timeout: 500 });
  }).toPass();
  second.release(0, 0);
  await row.getByRole('textbox').fill('Office');
  await page.keyboard.press('Enter');
  await expect(row).toContainText('may have the same keys');
  await app.screenshotBothSizes('name-keyboards');
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  await app.button('Keyboard: Pad 1 (1)').press('Enter');
  await page.getByRole('menuitemradio', { name: 'Office' }).press('Enter');
  await app.layer(2).click();
  await app.key('0,1').click();
  await page.reload();
  await expect(app.button('Keyboard: Office')).toBeVisible();
  await expect(app.layer(2)).toBeChecked();
  await app.keycode('KC_A').click();
  await expect.poll(held).toEqual([0, 4]);

  await app.tab('Macros').click();
  if (app.connection === 'daemon') {
    await rig.stop();
    await app.expectConnection('lost');
    await rig.start();
    await expect(app.button('Keyboard: Office')).toBeVisible();
  }
  rig.unplug(second);
  await expect(page.getByRole('heading', { name: 'Waiting for Office' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Waiting for Office' })).toBeVisible();
  await app.screenshot('absent-keyboard');
  await app.expectAccessible();

  // Plugged in the other way round, the two trade ids.
  rig.unplug(twins[0]!);
  await expect(page.getByRole('heading', { name: 'Searching' })).toBeVisible();
  for (const keyboard of twins.toReversed()) rig.plug(keyboard);
  await expect(app.button('Keyboard: Office')).toBeVisible();
  await expect(app.tab('Macros')).toHaveAttribute('aria-selected', 'true');
  await expect(app.layer(2)).toBeChecked();
});

test('the page follows the Mac/Windows switch, and offers a change to the other system', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('keychron');
  keyboard.keychron!.moveSwitch('windows');
  await app.open(keyboard);
  await expect(page.getByRole('radio', { name: 'Layer 2: Windows' })).toBeChecked();
  await expect(app.keycode('KC_LGUI')).toContainText('Win');

  keyboard.keychron!.moveSwitch('mac');
  await expect(page.getByText('The keyboard has switched to Mac')).toBeVisible();
  await expect(app.layer(0)).toBeChecked();
  await expect(app.keycode('KC_LGUI')).toContainText('Cmd');
  await app.key('3,0').click();
  await app.keycode('KC_LALT').click();
  await app.key('1,0').click();
  await app.keycode('KC_LGUI').click();
  await expect(app.button('All 2 changes')).toBeVisible();
  await app.screenshotBothSizes('also-on-windows');
  await app.expectAccessible();
  await page.keyboard.press('Control+Enter');
  await expect.poll(() => keyboard.keycodeAt(2, 1, 0)).toBe(0xe3);
  expect(keyboard.keycodeAt(2, 3, 0)).toBe(0x39);
  await expect(app.button('Also on Windows')).toBeHidden();

  // The layer waits for an open dialog.
  await page.getByRole('button', { name: /^Keyboard: / }).press('Enter');
  await page.getByRole('menuitem', { name: 'Mac and Windows layers…' }).press('Enter');
  keyboard.keychron!.moveSwitch('windows');
  await page.getByRole('radio', { name: 'It has no such switch' }).check();
  await app.screenshot('systems');
  await app.expectAccessible();
  await expect(page.locator('[role=radio][aria-checked=true]')).toHaveText('0Mac');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The keyboard has switched to Layer 2')).toBeVisible();
});
