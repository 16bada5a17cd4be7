import { createDemo } from '../../protocol/virtual/demos';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { fromHex } from '../../protocol/virtual/test-board';
import { openKiosk } from '../support/e2e/kiosk';
import { expect, test } from '../support/e2e/test';

const unlockKeys = [
  [0, 1],
  [0, 10],
] as const;

/** The fifty steps take ten seconds, and are tested on a fake clock. */
function skipToEnd({ vial }: VirtualKeyboard): void {
  Object.assign(vial!.lock, { isUnlocked: true, isUnlocking: false });
}

test('a macro and Test Matrix ask for the unlock, and then go on @webhid', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('vial');
  const { lock } = keyboard.vial!;
  const before = keyboard.playMacro(0);
  const dialog = page.getByRole('dialog');
  const bar = page.getByRole('progressbar', { name: 'Progress of the unlock' });
  async function start() {
    await app.tabTo(app.button('Start unlocking'));
    await page.keyboard.down('Enter');
    await expect(bar).toBeHidden();
    await page.keyboard.up('Enter');
    await expect(bar).toBeVisible();
  }
  await app.open(keyboard);
  await app.tab('Macros').press('Enter');
  await app.tab('Script').press('Enter');
  await page.getByRole('textbox', { name: 'Script of M0' }).fill('{C(KC_C)}{20000}a');
  await page.keyboard.press('Control+s');
  await expect(dialog).toContainText('cannot be cancelled');
  await app.screenshot('lock-ask');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toHaveText(
    /not done, because the keyboard was not unlocked/,
  );
  expect([lock.isUnlocking, keyboard.playMacro(0)]).toEqual([false, before]);

  await page.keyboard.press('Control+s');
  await start();
  for (const [row, col] of unlockKeys) keyboard.press(row, col);
  await expect(dialog).toContainText('Keep holding');
  await page.keyboard.press('Escape');
  await expect(bar).toBeVisible();
  await app.screenshot('lock-progress');
  for (const [row, col] of unlockKeys) keyboard.release(row, col);
  skipToEnd(keyboard);
  await expect.poll(() => keyboard.playMacro(0)).toBe('+e0 +06 -06 -e0 20000ms +04 -04');
  await expect(page.getByRole('tab', { name: /^M0/ })).toContainText('Ctrl+C');
  await app.screenshot('lock-unlocked');
  await app.button('Lock again').press('Enter');
  await expect(app.button('Lock again')).toBeHidden();
  expect(lock.isUnlocked).toBe(false);

  await page.getByRole('link', { name: 'Key Tester' }).press('Enter');
  await page.getByLabel('Test Matrix').click();
  await start();
  skipToEnd(keyboard);
  await expect(page.getByLabel('Test Matrix')).toBeChecked();
  keyboard.press(1, 1);
  await expect(page.locator('[data-key="1,1"][data-down]')).toBeVisible();
  keyboard.release(1, 1);
  keyboard.receive(fromHex('fe 08'));
  await expect(page.getByRole('alert')).toContainText('The keyboard is locked');

  // The page that starts an unlock need not be the one that sees it end.
  await page.getByLabel('Test Matrix').click();
  await start();
  await page.goto(`${app.rig.url}/${app.connection === 'webhid' ? '?daemon=off' : ''}`);
  await expect(bar).toBeVisible();
  skipToEnd(keyboard);
  await expect(app.button('Lock again')).toBeVisible();
});

test('a kiosk tests a locked keyboard by key events', async ({ app, page, rig }) => {
  const keyboard = createDemo('vial');
  rig.publish(keyboard);
  await openKiosk(app);
  await expect(page.getByRole('heading', { name: 'Test your keyboard' })).toBeVisible();
  rig.plug(keyboard);
  await expect(app.key('1,1')).toBeVisible();
  await page.keyboard.down('a');
  await expect(page.locator('[data-down]')).toHaveCount(1);
  await page.keyboard.up('a');
  await expect(page.getByRole('alert')).toHaveCount(0);
  const starts = keyboard.requests.map((request) => request.subarray(0, 2).join());
  expect(starts.filter((start) => start === '254,6' || start === '2,3')).toEqual([]);
});
