import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

const [KC_A, KC_B, KC_Q, KC_W] = [0x04, 0x05, 0x14, 0x1a];

test('profiles are saved and switched, and a reset is undone @webhid', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  const keys = () => [1, 2].map((col) => keyboard.keycodeAt(0, 2, col));
  const buttons = page.getByRole('group', { name: 'Profiles' });
  const inUse = buttons.locator('[aria-current=true]');
  async function choose(name: string) {
    await app.button('Profiles').press('Enter');
    await page.getByRole('menuitem', { name }).press('Enter');
  }
  async function saveAs(name: string) {
    await choose('Save as a new profile');
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
    await page.keyboard.type(name);
    await app.screenshot('profile-new');
    await page.keyboard.press('Enter');
    await expect(inUse).toHaveText(name);
  }
  async function remap(position: string, keycode: string) {
    await app.key(position).press('Enter');
    await app.keycode(keycode).press('Enter');
  }

  await app.open(keyboard);
  await saveAs('Work');
  await remap('2,1', 'KC_A');
  await expect(inUse).toHaveText('Work 1 change');
  await saveAs('Games');
  await remap('2,2', 'KC_B');
  await expect(inUse).toHaveText('Games 1 change');
  await page.reload();
  await expect(inUse).toHaveText('Games 1 change');

  await buttons.getByRole('button', { name: 'Work' }).dblclick();
  await expect(page.getByText('Your unsaved changes to “Games” are kept')).toBeVisible();
  expect(keys()).toEqual([KC_Q, KC_W]);
  await choose('Bring back the unsaved changes to “Games”');
  await expect(inUse).toHaveText('Games 1 change');
  expect(keys()).toEqual([KC_A, KC_B]);
  await inUse.press('Enter');
  await app.screenshot('profile-menu');
  await page.getByRole('menuitem', { name: 'Manage profiles' }).press('Enter');

  const games = page.getByRole('listitem', { name: 'Games' });
  await games.getByRole('button', { name: 'My layout' }).press('Enter');
  await expect(games.getByRole('button', { pressed: true })).toBeVisible();
  await games.getByRole('textbox').fill('Play');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem', { name: 'Play' })).toBeVisible();
  await app.expectAccessible();
  await app.screenshot('profile-list');
  await app.button('Close').last().press('Enter');

  await page.setViewportSize({ width: 720, height: 600 });
  await app.tab('History').click();
  await app.button('Back to factory settings…').press('Enter');
  await app.screenshot('factory-question');
  await app.button('Reset').press('Enter');
  await expect(page.getByText('The keyboard is back to factory settings.')).toBeVisible();
  expect(keys()).toEqual([KC_Q, KC_W]);
  await app.screenshot('factory-done');
  await app.button('Undo: factory reset').press('Enter');
  await expect.poll(keys).toEqual([KC_A, KC_B]);
  await expect(inUse).toHaveText('Play 1 change');

  // A keyboard that is new here is offered My layout, in which A has the place of Q.
  const split = createDemo('split');
  const stock = split.eeprom();
  const countOfQ = () =>
    [0, 1, 2, 3].flatMap((row) => [0, 1, 2].filter((col) => split.keycodeAt(0, row, col) === KC_Q))
      .length;
  await page.setViewportSize({ width: 1280, height: 800 });
  app.rig.unplug(keyboard);
  app.rig.publish(split);
  app.rig.plug(split);
  await expect(page.getByText('Your layout “Play” can be moved')).toBeVisible();
  await app.screenshot('my-layout-offer');
  await app.button('Show me').press('Enter');
  const move = page
    .getByRole('dialog')
    .getByRole('button', { name: app.t('move:move'), exact: true });
  await expect(move).toBeEnabled();
  expect([split.eeprom(), countOfQ()]).toEqual([stock, 1]);
  await move.press('Enter');
  await expect(page.getByText('is new here')).toBeHidden();
  expect(countOfQ()).toBe(0);
});
