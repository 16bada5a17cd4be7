import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

test('the debug console is read while it is watched @webhid', async ({ app, page, rig }) => {
  const keyboard = createDemo('seventy-five');
  const readers = () => keyboard.console!.readers;
  const log = page.getByRole('log');
  const status = page.getByRole('main').getByRole('status');
  await page.setViewportSize({ width: 720, height: 600 });
  await app.open(keyboard, { path: '/settings' });
  expect(readers()).toBe(0);
  await page.getByRole('link', { name: 'Open the console' }).press('Enter');
  if (app.connection === 'webhid') {
    await expect(page.getByRole('alert')).toContainText('The browser shows no debug console');
    await app.screenshot('console-allow');
    await app.button('Allow').press('Enter');
  }
  await expect(status).toHaveText('Listening to Keywright 75');
  keyboard.press(2, 3);
  keyboard.console!.print('<b>layer</b>\x1b[2J', 8);
  await expect(log).toContainText('row: 2, col: 3, pressed: 1\n<b>layer</b>\\u001b[2J');
  await app.expectAccessible();

  // Another keyboard becomes the selected one meanwhile, and the console waits for its own.
  const other = createDemo('macropad');
  rig.publish(other);
  rig.plug(other);
  rig.unplug(keyboard);
  await expect(status).toContainText('Waiting for Keywright 75');
  rig.plug(keyboard);
  await expect(log).toContainText(/ready[^]*pressed[^]*75: debug console ready/);
  await app.screenshot('console');

  await app.button('Pause').press('Enter');
  await expect.poll(readers).toBe(0);
  await app.button('Clear').press('Enter');
  await expect(log).toBeEmpty();
  await app.button('Resume').press('Enter');
  await expect(log).toContainText('ready');
  keyboard.console!.print(`${'\n'.repeat(2100)}last\n`);
  await expect(log).toHaveText(/^Only the last 2000 lines are kept\.\s+last$/);

  await page.getByRole('combobox', { name: 'Keyboard' }).selectOption('Keywright Pad');
  await expect(log).toHaveText('Keywright Pad: debug console ready');
  await page.getByRole('link', { name: 'Settings' }).press('Enter');
  await expect.poll(() => [readers(), other.console!.readers]).toEqual([0, 0]);
});
