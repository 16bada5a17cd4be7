import { fromHex } from '../../protocol/virtual/test-board';
import { showAs } from '../support/e2e/show-as';
import { expect, test } from '../support/e2e/test';
import { virtualKeyboard } from '../support/hub-rig';

const [TERM, MAGIC] = [7, 21];

test('rules and settings are edited by keyboard alone, and read as sentences @webhid', async ({
  app,
  page,
}) => {
  const slots = { tapDances: 1, combos: 1, keyOverrides: 2, altRepeatKeys: 2 };
  const keyboard = virtualKeyboard({ vial: { protocol: 6, ...slots } });
  // The first key is Backspace when tapped, and layer 1 when held.
  keyboard.answer(fromHex('05 00 00 00 41 2a'));
  const { entries, settings } = keyboard.vial!;
  const record = (kind: 'keyOverrides' | 'altRepeatKeys') => () =>
    Buffer.from(entries.record(kind, 0)).toString('hex');
  const dialog = page.getByRole('dialog');
  async function choose(field: string, code: string) {
    await app.tabTo(dialog.getByRole('button', { name: new RegExp(`^${field}`) }));
    await page.keyboard.press('Enter');
    await dialog.getByRole('searchbox').fill(code);
    await page.keyboard.press('Enter');
  }
  await page.setViewportSize({ width: 720, height: 600 });
  await app.open(keyboard);
  await app.tab('Key Rules').press('Enter');
  await app.button('Add a key override').press('Enter');
  await expect(app.button('Save')).toBeDisabled();
  await choose('This key', 'KC_BSPC');
  await choose('Types instead', 'KC_DEL');
  await expect(dialog.getByRole('status')).toHaveText(
    'Shift + Backspace types Delete, on all layers',
  );
  await app.screenshot('override-new');
  await app.button('Use Backspace (layer 1 when held)').press('Enter');
  await app.button('Save').press('Enter');
  await expect.poll(record('keyOverrides')).toBe('2a414c00ffff22002287');

  await page.getByRole('switch', { name: /types Delete/ }).press('Space');
  await expect.poll(record('keyOverrides')).toBe('2a414c00ffff22002207');
  await page.getByRole('button', { name: /^Change.*types Delete/ }).press('Enter');
  await dialog.getByRole('button', { name: 'Layer 3' }).press('Space');
  await dialog.getByText('More').press('Enter');
  const blocking = dialog.getByRole('group', { name: 'Not while you hold' });
  await blocking
    .getByRole('group', { name: 'Right' })
    .getByRole('button', { name: 'Alt' })
    .press('Space');
  await app.expectAccessible();
  await app.screenshot('override-more');
  await app.button('Save').press('Enter');
  await expect.poll(record('keyOverrides')).toBe('2a414c00f7ff22402207');
  await app.screenshot('override-list');

  await app.tab('Alternate repeat').press('Enter');
  await app.button('Add a pair').press('Enter');
  await choose('After this key', 'KC_PGUP');
  await choose('Alternate Repeat types', 'KC_HOME');
  await app.button('Save').dblclick();
  await expect.poll(record('altRepeatKeys')).toBe('4b004a00000c');
  await expect(page.getByText('No key is Alternate Repeat yet')).toBeVisible();
  await app.screenshot('repeat-list');

  await app.tab('Key Behavior').press('Enter');
  const term = page.getByRole('spinbutton', { name: 'Tapping term' });
  await term.fill('10001');
  await term.press('Enter');
  await expect(page.getByText('Type a number from 0 to 10000')).toBeVisible();
  await term.fill(' 180 ms');
  await term.press('Enter');
  await expect.poll(() => settings.valueOf(TERM)).toBe(180);
  await app.screenshot('settings');
  await app.tab('Swaps and more').press('Enter');
  await page.getByRole('switch', { name: /NKRO/ }).press('Space');
  await expect.poll(() => settings.valueOf(MAGIC)).toBe(0x80);
  await app.button('Undo: Any number of keys at once (NKRO)').press('Enter');
  await expect.poll(() => settings.valueOf(MAGIC)).toBe(0);

  await app.tab('History').press('Enter');
  await page.locator('[role=tabpanel] input[type=radio]').last().press('Space');
  await page.getByRole('button', { name: /^Key behavior/ }).press('Enter');
  await expect(page.getByRole('listitem').filter({ hasText: 'Tapping term' })).toContainText(
    '180 ms→200 ms',
  );
  await page.getByRole('button', { name: /^Alternate repeat keys/ }).press('Enter');
  await showAs(page, 'ja', 'dark');
  await expect(
    page.getByText('Page Up の後に代替リピートキーを押すと Home を入力します'),
  ).toBeVisible();
});
