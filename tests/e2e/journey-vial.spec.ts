import { parseKeycode } from '../../protocol/keycodes';
import { createDemo } from '../../protocol/virtual/demos';
import { App } from '../support/e2e/app';
import { Rig } from '../support/e2e/rig';
import { expect, test } from '../support/e2e/test';

const keycodes = (...texts: string[]) => texts.map((text) => parseKeycode(text, 12));

test('a Vial split gets the old layout, home-row modifiers and a combo, and a friend sees it @firefox', async ({
  app,
  page,
  rig,
  browser,
}) => {
  test.slow();
  const [first, split] = [createDemo('keychron'), createDemo('vial')];
  const dialog = page.getByRole('dialog');
  const row = (at: number, ...cols: number[]) => cols.map((col) => split.keycodeAt(0, at, col));
  const combo = (index: number) => [
    ...new Uint16Array(Uint8Array.from(split.vial!.entries.record('combos', index)).buffer),
  ];
  async function searchAndTake(words: string) {
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
  }

  await test.step('the first keyboard gets a few edits and a named layer', async () => {
    await app.open(first);
    await app.key('3,0').click();
    await searchAndTake('esc, hold ctrl');
    await expect.poll(() => [first.keycodeAt(0, 3, 0)]).toEqual(keycodes('LCTL_T(KC_ESC)'));
    await app.layer(1).click();
    await app.button('Layer actions').click();
    await page.getByRole('menuitem', { name: app.t('names:nameLayer') }).click();
    await dialog.getByRole('textbox').pressSequentially('Arrows');
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
    await app.key('3,6').click();
    await searchAndTake('left arrow');
    await searchAndTake('down arrow');
    await expect.poll(() => [first.keycodeAt(1, 3, 7)]).toEqual(keycodes('KC_DOWN'));
  });

  await test.step('its layout moves to the split, with no file', async () => {
    rig.unplug(first);
    rig.plug(split);
    await expect(app.button('Keyboard: Keywright Vial')).toBeVisible();
    await app.tab('Save + Load').click();
    await app.button('Keywright HE').click();
    await expect(dialog).toContainText('Keywright Vial has no Mac/Windows switch');
    await expect(dialog).toContainText(/you type them on layer \d: 1, 2, 3/);
    await app.screenshot('journey-vial-4-move');
    await app.button('Take Mac only').press('Enter');
    await expect(app.button('Windows Fn')).toBeHidden();
    await app.screenshotBothSizes('journey-vial-4-mac');
    await app.button('Move').click();
    await expect(dialog).toBeHidden();
    expect([...row(1, 0), split.keycodeAt(1, 1, 6)]).toEqual(keycodes('LCTL_T(KC_ESC)', 'KC_LEFT'));
    // Command keeps a thumb key, and the digits, for which there is no row, are on the Fn layer.
    expect(row(3, 3)).toEqual(keycodes('KC_LGUI'));
    const fnKeys = Array.from({ length: 36 }, (_, at) =>
      split.keycodeAt(1, Math.floor(at / 12), at % 12),
    );
    expect(fnKeys).toEqual(
      expect.arrayContaining(keycodes(...[...'1234567890'].map((digit) => `KC_${digit}`))),
    );
    // Space and Enter still work between digits.
    expect([5, 6].map((col) => split.keycodeAt(1, 3, col))).toEqual(keycodes('KC_TRNS', 'KC_TRNS'));
    await app.layer(1).click();
    await app.screenshot('journey-vial-5-digits');
    await app.layer(0).click();
    await expect(app.layer(1)).toHaveAccessibleName('Layer 1: Arrows');
  });

  await test.step('a recipe adds home-row modifiers', async () => {
    await app.button('Recipes').click();
    await dialog.getByRole('radio', { name: 'Home-row modifiers' }).click();
    await expect(dialog).toContainText('Shift when held');
    await app.button('Apply').click();
    await expect(dialog).toBeHidden();
    expect(row(1, 3, 4, 7)).toEqual(keycodes('LCTL_T(KC_D)', 'LSFT_T(KC_F)', 'RSFT_T(KC_J)'));
    expect(combo(1).slice(0, 2)).toEqual(keycodes('RSFT_T(KC_J)', 'RCTL_T(KC_K)'));
  });

  await test.step('two of those keys become a combo', async () => {
    await app.tab('Combos').click();
    await app.button('New combo').click();
    await app.key('1,3').click();
    await app.key('1,4').click();
    await page.getByRole('button', { name: /^Result/ }).click();
    await expect(dialog.getByRole('searchbox')).toBeFocused();
    await searchAndTake('backspace');
    await app.button('Save').click();
    await expect
      .poll(() => combo(2))
      .toEqual(keycodes('LCTL_T(KC_D)', 'LSFT_T(KC_F)', 'KC_NO', 'KC_NO', 'KC_BSPC'));
    await app.screenshot('journey-vial-8-combos');
  });

  const hosted = await Rig.create();
  const elsewhere = await browser.newContext();
  try {
    await hosted.start({ devices: false });
    const link = await test.step('the link is made for a hosted Keywright', async () => {
      await app.tab('Save + Load').click();
      await app.button('Copy link').click();
      await expect(page.getByText('The receiver needs Keywright')).toBeVisible();
      await app.screenshot('journey-vial-9-link');
      await page.getByRole('link', { name: 'Settings' }).first().click();
      await page
        .getByRole('textbox', { name: 'Site for Share Links' })
        .pressSequentially(hosted.url);
      await page.keyboard.press('Enter');
      await page.goBack();
      await app.tab('Save + Load').click();
      await app.button('Copy link').click();
      return new URL(await page.getByRole('textbox', { name: 'Your link' }).inputValue());
    });

    await test.step('someone with no keyboard reads it', async () => {
      expect(link.origin).toBe(hosted.url);
      // A hosted page would otherwise look for a daemon that is not this test's.
      link.searchParams.set('daemon', 'off');
      const friend = new App(await elsewhere.newPage(), hosted, 'webhid');
      await friend.page.goto(link.href);
      await expect(friend.key('1,4')).toHaveText('FHold Shift');
      await expect(friend.layer(1)).toHaveAccessibleName('Layer 1: Arrows');
      await friend.screenshot('journey-vial-10-friend');
      await expect(friend.page).not.toHaveURL(/#/);
      await friend.page.reload();
      await friend.tab('Combos').click();
      await expect(friend.page.getByRole('listitem').last()).toContainText('Backspace');
      await friend.screenshot('journey-vial-11-friend-combos');
    });
  } finally {
    await elsewhere.close();
    await hosted.close();
  }
});
