import type { Locator, Page } from '@playwright/test';
import { DEMOS } from '../../protocol/virtual/demos/list';
import { createDemo } from '../../protocol/virtual/demos';
import { findViolations } from '../support/e2e/axe';
import { expect, test } from '../support/e2e/test';
import { hasSharedData } from '../support/shared-data';
import { stockKeyboard } from '../support/stock-boards';

const [KC_NO, KC_TRNS, KC_Q, KC_W, KC_E] = [0x00, 0x01, 0x14, 0x1a, 0x08];

/** A point of a key, by shares of its width and height. */
async function pointOf(key: Locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = (await key.boundingBox())!;
  return [x + width * across, y + height * down] as const;
}

/** One jump, as a quick pointer makes it. */
async function drag(page: Page, from: readonly [number, number], to: readonly [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

test('keys are selected, copied, pasted, deleted and swapped @webhid', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  const row = (layer: number, at: number, cols: number[]) =>
    expect.poll(() => cols.map((col) => keyboard.keycodeAt(layer, at, col)));
  const selected = page.locator('[data-key][aria-pressed=true]');
  const toast = page.locator('.MuiSnackbar-root');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.open(keyboard);
  await app.button('Got it').click();
  await expect(app.button('Got it')).toBeHidden();

  // By keyboard alone: three keys go to the same places on layer 1, and then one row down.
  await app.key('2,1').focus();
  await press('Shift+ArrowRight');
  await expect(selected).toHaveText(['Q', 'W']);
  await press('Shift+ArrowRight', 'Control+c');
  await expect(toast).toHaveText('Copied 3 keys.');
  await app.layer(0).press('ArrowRight');
  await press('Meta+v');
  await row(1, 2, [1, 2, 3]).toEqual([KC_Q, KC_W, KC_E]);
  await app.key('3,7').press('Shift+F10');
  await app.screenshotBothSizes('key-menu');
  expect(await findViolations(page.getByRole('menu'))).toEqual([]);
  await page.getByRole('menuitem', { name: 'Paste 3 keys' }).press('Enter');
  await row(1, 3, [7, 8, 9]).toEqual([KC_Q, KC_W, KC_E]);
  await expect(app.key('3,7')).toBeFocused();
  await expect(selected).toHaveCount(3);
  await press('Delete');
  await row(1, 3, [7, 8, 9]).toEqual([KC_TRNS, KC_TRNS, KC_TRNS]);
  await press('Control+z');
  await row(1, 3, [7, 8, 9]).toEqual([KC_Q, KC_W, KC_E]);
  await press('Control+a');
  await expect(selected).toHaveCount(await page.locator('[data-key]').count());

  // A click that slips onto the next key is a click, and the empty search passes shortcuts on.
  await app.layer(0).click();
  const [x, y] = await pointOf(app.key('2,1'), 0.95);
  await drag(page, [x, y], [x + 12, y]);
  await expect(selected).toHaveText(['Q']);
  await press('Control+x');
  await row(0, 2, [1, 2]).toEqual([KC_NO, KC_W]);
  await expect(toast).toContainText('Cut Q.');
  await press('Control+x');
  await expect(toast).toContainText('Nothing changed');
  await app.key('2,1').click();
  await press('Control+v');
  await row(0, 2, [1, 2]).toEqual([KC_Q, KC_W]);
  const search = page.getByRole('searchbox');
  await search.fill('tab');
  await press('Control+a', 'Control+x', 'Control+v');
  await expect(search).toHaveValue('tab');
  await search.clear();

  // A real swap says so. Its Undo goes away with the next edit, which it would take back instead.
  await drag(page, await pointOf(app.key('2,1')), await pointOf(app.key('2,2')));
  await expect(toast).toContainText('Swapped Q and W.');
  await app.screenshot('swapped');
  await toast.getByRole('button', { name: 'Undo' }).click();
  await row(0, 2, [1, 2]).toEqual([KC_Q, KC_W]);

  // A box from beside the keys replaces the selection, and one with Shift adds to it.
  await drag(page, await pointOf(app.key('3,0'), -0.1), await pointOf(app.key('3,2')));
  await expect(selected).toHaveText(['Caps Lock', 'A', 'S']);
  await page.keyboard.down('Shift');
  await drag(page, await pointOf(app.key('2,7')), await pointOf(app.key('3,8'), 0.2));
  await page.keyboard.up('Shift');
  await expect(selected).toHaveText(['U', 'I', 'Caps Lock', 'A', 'S', 'J', 'K']);
  await app.key('3,1').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete: do nothing' }).click();
  await row(0, 3, [0, 1, 2, 7, 8]).toEqual(Array(5).fill(KC_NO));
  await expect(toast).toContainText('Deleted 7 keys.');
  await app.key('4,2').click();
  await app.keycode('KC_A').click();
  await expect(toast.getByRole('button', { name: 'Undo' })).toBeHidden();
});

/** The keys whose main legend is under 10 px, or reaches past the key. It runs in the page. */
function findIllegible(): string[] {
  return [...document.querySelectorAll('[data-index] [data-line=main]')].flatMap((legend) => {
    const sizePx = parseFloat(getComputedStyle(legend).fontSize);
    const [text, key] = [legend, legend.closest('button')!].map((each) =>
      each.getBoundingClientRect(),
    );
    const fits = text!.width <= key!.width && text!.height <= key!.height;
    return sizePx >= 10 && fits ? [] : `${legend.textContent}: ${sizePx} px`;
  });
}

test('main legends are at least 10 px in small windows, and fit their keys', async ({
  app,
  page,
  rig,
}) => {
  const real = hasSharedData
    ? ['keychron/q4/ansi', 'keychron/q1/v1/iso', 'deemen17/de80', 'bpiphany/tiger_lily']
    : [];
  const keyboards = [
    ...DEMOS.map(({ id }) => createDemo(id)),
    ...real.map((file) => stockKeyboard(`v3/${file}.json`)),
  ];
  await app.open();
  for (const [at, keyboard] of keyboards.entries()) {
    const { name } = keyboard.board.definition.definition;
    rig.publish(keyboard);
    rig.plug(keyboard);
    await expect(page.getByRole('group', { name })).toBeVisible();
    for (const [layer, width] of [
      [0, 1024],
      [1, 720],
    ] as const) {
      await page.setViewportSize({ width, height: 600 });
      await page.getByRole('radio').nth(layer).dispatchEvent('click');
      await expect(page.locator('[data-index] [data-line=main]').first()).toBeVisible();
      await expect.poll(() => page.evaluate(findIllegible), name).toEqual([]);
    }
    if (at === 0) await app.button('Got it').click();
    rig.unplug(keyboard);
  }
});
