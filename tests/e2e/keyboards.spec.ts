import { createDemo } from '../../protocol/virtual/demos';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { expect, test } from '../support/e2e/test';
import { pad, padSource } from '../support/mock-upstream';

const file = (name: string, text: string, encoding: BufferEncoding = 'utf8') => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(text, encoding),
});

test('with nothing plugged in, a newcomer can remap a demo keyboard @webhid', async ({
  app,
  page,
  rig,
}) => {
  await app.open();
  await expect(page.getByRole('heading', { name: 'Searching for devices...' })).toBeVisible();
  await expect(app.button('Authorize device')).toHaveCount(app.connection === 'webhid' ? 1 : 0);
  await app.screenshot('loader');
  await page.getByRole('button', { name: /^Keywright Split/ }).click();
  await app.key('1,1').click();
  await app.keycode('KC_Z').click();
  await expect(app.key('1,1')).toHaveAccessibleName(/\(KC_Z\)/);

  await app.tab('History').click();
  await expect(page.getByRole('switch', { name: 'Store macros' })).toBeChecked();
  await expect(app.button('Got it')).toBeHidden();

  const own = createDemo('macropad');
  rig.publish(own);
  rig.plug(own);
  await expect(app.button('Keyboard: Keywright Pad')).toBeVisible();
  await expect(app.button('Got it')).toBeVisible();
  rig.unplug(own);
  await app.button('Keywright Split').click();

  await app.button('Keyboard: Keywright Split').click();
  await app.screenshot('badge');
  await page.getByRole('menuitem', { name: 'Unplug this demo' }).click();
  await expect(page.getByRole('heading', { name: 'Searching for devices...' })).toBeVisible();
});

test('a keyboard appears once it is authorized @webhid-only', async ({
  app,
  page,
  rig,
  chooser,
}) => {
  chooser.isGranted = false;
  await app.open(createDemo('macropad'));
  await expect(app.button('Authorize device')).toBeVisible();
  await app.expectAccessible();
  await app.button('Authorize device').click();
  await app.button('Keyboard: Keywright Pad').click();

  const second = new VirtualKeyboard({ definition: pad(1) });
  rig.publish(second);
  await page.exposeFunction('pickInChooser', () => rig.plug(second));
  await page.evaluate('void (navigator.hid.requestDevice = pickInChooser)');
  await page.getByRole('menuitem', { name: 'Authorize New' }).click();
  await expect(app.button('Keyboard: Pad 1')).toBeVisible();
});

test('an unknown keyboard takes a dropped definition, and keeps it @webhid', async ({
  app,
  page,
  rig,
}) => {
  const keyboard = new VirtualKeyboard({ definition: pad(7) });
  const input = page.locator('input[type=file]');
  rig.plug(keyboard);
  await app.open();
  await expect(page.getByRole('heading', { name: 'Needs a definition' })).toBeVisible();
  await expect(page.getByText('4b57:0007', { exact: true })).toBeVisible();

  await input.setInputFiles(file('page.json', '<!DOCTYPE html><html></html>'));
  await expect(page.getByRole('alert')).toContainText(/page\.json.*web page/);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'other.json'));
    return transfer;
  }, padSource(8));
  await page.getByRole('banner').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('4b57:0008');
  await app.screenshot('needs-definition');
  await app.expectAccessible();
  await app.button('Keyboard: Pad 7').click();
  await page.getByRole('menuitem', { name: 'Keyboard definition' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Drop the keyboard').dispatchEvent('drop', { dataTransfer });
  await expect(dialog.getByRole('alert')).toContainText('4b57:0008');
  await app.button('Close').click();

  const named = padSource(7, { name: '<b>Mine</b> $t(close) {{name}}' });
  await input.setInputFiles(file('PAD.JSON', `\ufeff${named}\r\n`, 'utf16le'));
  await app.key('0,0').click();
  await app.keycode('KC_A').click();
  await expect.poll(() => keyboard.keycodeAt(0, 0, 0)).toBe(4);
  await page.reload();
  await expect(app.button('Keyboard: <b>Mine</b> $t(close) {{name}}')).toBeVisible();
});

test('another definition can be chosen, and is remembered', async ({ app, page }) => {
  await app.open(new VirtualKeyboard({ definition: pad(1) }));
  await app.button('Keyboard: Pad 1').click();
  await page.getByRole('menuitem', { name: 'Definition: Catalog' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles(file('a.json', padSource(1, { name: 'Twin' })));
  await expect(page.getByRole('radio', { name: 'Twin Your draft' })).toBeChecked();
  await app.screenshot('definition');
  await page.getByRole('radio', { name: 'Pad 1 Catalog' }).click();
  await expect(page.getByRole('radio', { name: 'Pad 1 Catalog' })).toBeChecked();
  await page.reload();
  await app.button('Keyboard: Pad 1').click();
  await expect(page.getByRole('menuitem', { name: 'Definition: Catalog' })).toBeVisible();
});

test('a keyboard that may not be opened shows the cure, and connects once it may @webhid', async ({
  app,
  page,
}) => {
  const keyboard = new VirtualKeyboard({ definition: pad(1) });
  keyboard.faults.openProblem = 'no-permission';
  await app.open(keyboard);
  await expect(page.getByRole('heading', { name: 'No permission' })).toBeVisible();
  await expect(page.getByText('ATTRS{idVendor}=="4b57", ATTRS{idProduct}=="0001"')).toBeVisible();
  await app.screenshot('no-permission');
  keyboard.faults.clear();
  await expect(app.key('0,0')).toBeVisible();
});

test('a newer protocol is read-only until the user insists', async ({ app, page }) => {
  const keyboard = new VirtualKeyboard({ definition: pad(1), protocol: 14 });
  await app.open(keyboard, { language: 'ja' });
  await app.key('0,0').click();
  await app.keycode('KC_A').click();
  await expect(page.getByText(app.t('hub:problems.read-only', { name: 'Pad 1' }))).toBeVisible();
  await expect(app.key('0,0')).toHaveAttribute('aria-pressed', 'true');
  expect(keyboard.keycodeAt(0, 0, 0)).toBe(0);
  await app.screenshot('read-only');

  await app.button(app.t('devices:allowWrites')).click();
  await app.keycode('KC_A').click();
  await expect.poll(() => keyboard.keycodeAt(0, 0, 0)).toBe(4);
});
