import type { Locator } from '@playwright/test';
import { createDemo } from '../../protocol/virtual/demos';
import type { App } from '../support/e2e/app';
import { expect, test } from '../support/e2e/test';
import { virtualKeyboard } from '../support/hub-rig';

const [KC_Q, KC_W, KC_X, TD_0] = [0x14, 0x1a, 0x1b, 0x5700];

/** The split demo's keys, on Vial firmware with empty slots. Its row 1 begins Tab, Q, W, E. */
function vialSplit(slots: { tapDances?: number; combos?: number }) {
  const { definition, factoryKeymap } = createDemo('split').board;
  const keyboard = virtualKeyboard({ definition, factoryKeymap, vial: { protocol: 6, ...slots } });
  const record = (kind: 'tapDances' | 'combos', index: number) => () =>
    Buffer.from(keyboard.vial!.entries.record(kind, index)).toString('hex');
  return { keyboard, record };
}

async function choose(app: App, field: Locator, code: string) {
  await app.tabTo(field);
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('dialog').getByRole('searchbox')).toBeFocused();
  await app.page.keyboard.insertText(code);
  await app.page.keyboard.press('Enter');
  await expect(field).toBeFocused();
}

test('a key gets a tap dance by keyboard alone, and loses it again', async ({ app, page }) => {
  const { keyboard, record } = vialSplit({ tapDances: 1 });
  const field = (name: string) => page.getByRole('button', { name: new RegExp(`^${name} `) });
  await app.open(keyboard);
  await app.key('1,1').press('Enter');
  await app.screenshot('dance-tool');
  await app.button('Tap dance…').press('Enter');
  await expect(field('Tap Letter')).toHaveAccessibleName('Tap Letter Q');
  await app.screenshot('dance-new');
  await choose(app, field('Hold'), 'MO(3)');
  await expect.poll(() => keyboard.keycodeAt(0, 1, 1)).toBe(TD_0);
  await field('Double tap').press('Enter');
  await app.screenshot('dance-palette');
  await app.keycode('KC_ESC').press('Enter');
  await choose(app, field('Tap, then hold'), 'C(KC_C)');
  const term = page.getByRole('spinbutton', { name: 'Waiting time (ms)' });
  await term.fill('20000');
  await term.press('Enter');
  await expect(page.getByRole('alert')).toContainText('10000');
  await term.fill('180 ms');
  await term.press('Enter');
  await expect.poll(record('tapDances', 0)).toBe('1400235229000601b400');
  await expect(app.key('1,1')).toHaveText('2× EscQHold L3');
  await expect(app.key('1,1')).toHaveAccessibleName(/Tap: Letter Q · Hold: Layer 3 while held/);
  await expect(page.getByRole('listitem')).toContainText('Used by: layer 0, row 1, column 1');
  await app.expectAccessible();
  await app.screenshot('dance-made');
  await page.setViewportSize({ width: 720, height: 600 });
  await app.screenshot('dance-small');

  await app.key('1,2').press('Enter');
  await expect(page.getByText('The keyboard has room for no more.')).toBeVisible();
  await expect(field('Hold')).toBeHidden();
  await app.button(app.t('cheat-sheet:title')).press('Enter');
  await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
  await app.screenshot('dance-sheet');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('button', { name: /^Remove: Tap: Q/ }).press('Enter');
  await expect.poll(() => keyboard.keycodeAt(0, 1, 1)).toBe(KC_Q);
  await expect(page.getByText('0 of 1 used')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect.poll(() => keyboard.keycodeAt(0, 1, 1)).toBe(TD_0);
  await app.tab('Keymap').press('Enter');
  await app.screenshot('dance-tool-small');
});

test('a combo is made on the picture, and carried along by a remap @webhid', async ({
  app,
  page,
}) => {
  const { keyboard, record } = vialSplit({ combos: 8 });
  const hex = (...keys: number[]) => Buffer.from(Uint16Array.from(keys).buffer).toString('hex');
  const others = [
    [0x1d, KC_X, 0, 0, 0x011d],
    [0x18, 0x0c, 0x12, 0, 0x5221],
    [0x17, 0x1c, 0, 0, 0x39],
  ];
  for (const [at, keys] of others.entries()) {
    const report = new Uint8Array(32);
    report.set([0xfe, 0x0d, 0x04, at + 1, ...Buffer.from(hex(...keys), 'hex')]);
    keyboard.answer(report);
  }
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.open(keyboard);
  await app.tab('Combos').press('Enter');
  await app.button('New combo').press('Enter');
  await expect(page.locator('[data-key]:focus')).toBeVisible();
  await app.key('1,1').focus();
  await press('Space', 'ArrowRight', 'Space');
  await expect(app.button('Save')).toBeDisabled();
  await choose(app, page.getByRole('button', { name: /^Result/ }), 'KC_ESC');
  await app.expectAccessible();
  await app.screenshot('combo-new');
  await press('Tab', 'Tab', 'Enter');
  await expect.poll(record('combos', 0)).toBe(hex(KC_Q, KC_W, 0, 0, 0x29));
  await expect(page.locator('[data-combo="0"]')).toHaveText('Escape');
  await expect(app.button('Save')).toBeHidden();
  await app.screenshot('combo-list');

  await app.key('1,2').click();
  await app.key('1,1').click();
  await expect(page.getByText('These keys are a combo already: Q + W → Escape.')).toBeVisible();
  await app.tab('Keymap').press('Enter');
  await app.key('1,1').press('Enter');
  await app.keycode('KC_F5').press('Enter');
  const warning = page.getByRole('alert').filter({ hasText: 'Q + W → Escape no longer works' });
  await expect(warning).toContainText('It can become F5 + W → Escape.');
  // Through WebHID the hub ends with the page, and with it the memory of where the combo was.
  if (app.connection === 'daemon') await page.reload();
  await app.tab('Combos').press('Enter');
  await expect(page.getByRole('listitem').first()).toContainText('the keymap has no Q');
  await expect(page.locator('[data-combo="0"]')).toBeHidden();
  await page.setViewportSize({ width: 720, height: 600 });
  await app.screenshot('combo-broken');
  await app.button('Carry along').press('Enter');
  await expect.poll(record('combos', 0)).toBe(hex(0x3e, KC_W, 0, 0, 0x29));
  await expect(warning).toBeHidden();

  await app.button('Change: F5 + W → Escape').press('Enter');
  // Neither double click may go on to the palette or the picture that it uncovers.
  await page.getByRole('button', { name: /^Result/ }).dblclick();
  await app.keycode('KC_B').dblclick();
  await app.screenshot('combo-change');
  await app.button('Save').dblclick();
  await expect.poll(record('combos', 0)).toBe(hex(0x3e, KC_W, 0, 0, 0x05));
  await app.button('Remove: F5 + W → B').dblclick();
  await expect(page.getByText('3 of 8 used')).toBeVisible();
});
