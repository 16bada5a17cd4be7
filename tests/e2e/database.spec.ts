import { DAMAGES, databaseIn } from '../support/database-faults';
import { expect, test } from '../support/e2e/test';
import { virtualKeyboard } from '../support/hub-rig';

test('a mended database is told of until that is read', async ({ app, page, rig }) => {
  const keyboard = virtualKeyboard();
  await app.open(keyboard);
  await rig.stop();
  await rig.start();
  DAMAGES['overwritten with text'](databaseIn(rig.dataDir));

  const banner = page.getByRole('alert').filter({ hasText: 'database was damaged' });
  await expect(banner).toContainText('Every snapshot, draft and setting was restored.');
  await page.reload();
  await app.key('0,0').click();
  await app.keycode('KC_A').click();
  await expect.poll(() => keyboard.keycodeAt(0, 0, 0)).toBe(0x04);
  await app.screenshot('database-restored');

  await banner.getByRole('button', { name: 'Got it' }).press('Enter');
  await expect(banner).toBeHidden();
  await rig.stop();
  await rig.start();
  await page.reload();
  await expect(app.key('0,0')).toBeVisible();
  await expect(banner).toBeHidden();
});
