import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { expect, test } from '../support/e2e/test';
import { newQ1He } from '../support/keychron';
import { readMakerFiles, serveFiles } from '../support/maker-files';
import { hasSharedData } from '../support/shared-data';

const [KC_ESC, KC_CAPS, MACRO_0] = [0x29, 0x39, 0x7700];
const [MAC, MAC_FN, WINDOWS] = [0, 1, 2];
const W = 2 * 15 + 2;

/** What the keyboard would still hold after a restart. */
const heldBy = (keyboard: VirtualKeyboard) => ({
  capsLock: [MAC, WINDOWS].map((layer) => keyboard.keycodeAt(layer, 3, 0)),
  fnM: keyboard.keycodeAt(MAC_FN, 4, 8),
  macro: keyboard.playMacro(0),
  pointOfW: keyboard.keychron!.analog!.profile(0, 'saved').record(W).point,
  lights: [1, 2].flatMap((value) => keyboard.customValue([3, value], 'saved')),
});

test('a Keychron that is not in the catalog gets all back after a firmware update @firefox', async ({
  app,
  page,
  rig,
}) => {
  test.skip(!hasSharedData, "It needs the maker's real file.");
  test.slow();
  serveFiles(rig.upstream, await readMakerFiles());
  const keyboard = new VirtualKeyboard(await newQ1He('he'));
  const held = () => heldBy(keyboard);
  async function name(text: string) {
    const field = page.getByRole('dialog').getByRole('textbox', { name: 'Name' });
    await field.pressSequentially(text);
    await expect(field).toHaveValue(text);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  async function assign(key: string, words: string) {
    await app.key(key).click();
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
  }

  await app.open();
  rig.plug(keyboard);
  await expect(page.getByRole('radio', { name: 'Layer 0: Mac' })).toBeChecked();
  await assign('3,0', 'escape');
  await expect(page.getByText('Caps Lock → Esc')).toBeVisible();
  await app.screenshot('journey-offer');
  await app.button('Also on Windows').click();
  await expect.poll(held).toMatchObject({ capsLock: [KC_ESC, KC_ESC] });

  await app.tab('Macros').click();
  await app.tab('Script').click();
  await page.getByRole('textbox', { name: 'Script of M0' }).fill('hi');
  await page.getByRole('tabpanel').getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('click the key, type “M0”')).toBeVisible();
  await app.screenshot('journey-macro-saved');
  await app.button('Got it').click();
  await app.button('Name it…').click();
  await name('Greeting');
  await app.tab('Keymap').click();
  await app.layer(MAC_FN).click();
  await app.layer(MAC_FN).press('F2');
  await name('Extras');
  await assign('4,8', 'M0');
  await expect(app.key('4,8')).toHaveText('GreetingMacro');

  await app.tab('Actuation').click();
  await app.button('WASD').click();
  await page.getByRole('spinbutton', { name: 'Actuation point' }).press('Control+a');
  await page.keyboard.type('1.2');
  await page.keyboard.press('Enter');
  await expect.poll(held).toMatchObject({ pointOfW: 12 });
  await expect(app.key('2,2')).toHaveAccessibleName(/Letter W.*Actuation point 1\.2/);
  await app.screenshot('journey-actuation');
  await app.tab('Lighting').first().click();
  await page.getByRole('combobox', { name: 'Effect', exact: true }).selectOption('Breathing');
  await page.getByRole('slider', { name: 'Brightness', exact: true }).press('PageDown');
  await expect.poll(() => held().lights[0]).toBeLessThan(250);
  const mine = held();
  expect(mine).toMatchObject({ fnM: MACRO_0, macro: '+0b -0b +0c -0c', lights: { 1: 2 } });

  // The new firmware has less room for macros, further settings, and a lighting save of its own.
  rig.unplug(keyboard);
  await expect(app.tab('History')).toBeHidden();
  const updated = new VirtualKeyboard(await newQ1He('he-2026'));
  updated.keychron!.moveSwitch('windows');
  rig.plug(updated);
  await expect(app.button('Review and restore')).toBeVisible();
  expect(heldBy(updated)).toMatchObject({ capsLock: [KC_CAPS, KC_CAPS], macro: '', pointOfW: 0 });
  await app.button('Review and restore').click();
  const differences = page.getByRole('region', { name: 'Differences' });
  await expect(differences.getByRole('listitem')).toHaveText('Caps Lock→Escape');
  await differences.getByRole('button', { name: 'Actuation' }).click();
  await expect(differences).toContainText('Analog profile 1, W');
  await app.screenshot('journey-review');
  await app.button('Restore').click();
  await expect(page.getByText('The layout is back on the keyboard.')).toBeVisible();
  await expect(app.button('Review and restore')).toBeHidden();
  await expect.poll(() => heldBy(updated)).toEqual(mine);
  await app.tab('Keymap').click();
  await page.getByRole('radio', { name: 'Layer 1: Extras' }).click();
  await expect(app.key('4,8')).toHaveText('GreetingMacro');
  expect([keyboard, updated].flatMap(({ keychron }) => keychron!.forbidden)).toEqual([]);
});
