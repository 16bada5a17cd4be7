import type { Locator } from '@playwright/test';
import { buildFirmwareImage } from '../../protocol/virtual/firmware-image';
import { createDemo } from '../../protocol/virtual/demos';
import { presetSettings } from '../support/drawing';
import type { App } from '../support/e2e/app';
import { expect, test } from '../support/e2e/test';
import { fixtureSource } from '../support/hub-rig';
import { GIF, gifOf } from '../support/media';

// No click and no `focus()` here: each control is reached as someone without a pointer reaches it.

const [KC_A, KC_B] = [0x04, 0x05];

async function press(app: App, target: Locator | string, ...keys: string[]) {
  const control = typeof target === 'string' ? app.button(target) : target;
  await expect(control).toBeEnabled();
  const isBehind = await control.evaluate(
    (element) =>
      element.compareDocumentPosition(document.activeElement!) === Node.DOCUMENT_POSITION_FOLLOWING,
  );
  await app.tabTo(control, isBehind ? 'Shift+Tab' : 'Tab');
  for (const key of keys.length > 0 ? keys : ['Enter']) await app.page.keyboard.press(key);
}

async function type(app: App, field: Locator, text: string) {
  await press(app, field, 'ControlOrMeta+a');
  await app.page.keyboard.type(`${text}\n`);
}

async function openTab(app: App, name: string) {
  const tab = app.tab(name);
  await press(app, tab.locator('..').getByRole('tab', { selected: true }), 'Home');
  while ((await tab.getAttribute('aria-selected')) !== 'true') {
    await app.page.keyboard.press('ArrowDown');
  }
}

async function give(app: App, button: Locator | string, name: string, bytes: Uint8Array | string) {
  const chooser = app.page.waitForEvent('filechooser');
  await press(app, button);
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) });
}

const expectFocusIn = (place: Locator) =>
  expect(place.locator(':focus-visible:not(:disabled)')).toHaveCount(1);
const paneOf = (app: App) => app.page.getByRole('tabpanel').first();

test('a knob, a colour, a macro and the history', async ({ app, page }) => {
  const keyboard = createDemo('macropad');
  const before = keyboard.keycodeAt(0, 1, 0);
  await app.open(keyboard);
  await press(app, 'Got it');
  await expect(app.button('Got it')).toBeHidden();
  await expectFocusIn(page.getByRole('main'));

  await press(app, page.locator('[data-index][tabindex="0"]'));
  await press(app, page.getByRole('radio', { name: /^Turn left/ }), 'ArrowRight');
  await page.keyboard.type('KC_B\n');
  await expect.poll(() => keyboard.encoderAt(0, 0, true)).toBe(KC_B);
  await press(app, page.locator('[data-index][tabindex="0"]'), 'ArrowDown', 'Enter');
  await type(app, page.getByRole('searchbox'), 'KC_A');
  await expect.poll(() => keyboard.keycodeAt(0, 1, 0)).toBe(KC_A);

  await openTab(app, 'Lighting');
  const color = page.getByRole('button', { name: /^Color #/ });
  await press(app, color);
  await press(app, page.getByRole('slider', { name: 'Hue' }), 'Home');
  await press(app, page.getByRole('slider', { name: 'Saturation' }), 'End', 'Escape');
  await expect(color).toBeFocused();
  await expect
    .poll(() => [...keyboard.answer(Uint8Array.of(8, 2, 4)).slice(3, 5)])
    .toEqual([0, 255]);

  await openTab(app, 'Macros');
  await press(app, page.getByRole('toolbar').getByRole('button').first(), 'Delete');
  await press(app, 'Save');
  await expect(page.getByText(app.t('macros:saved'), { exact: true })).toBeVisible();
  await expectFocusIn(paneOf(app));

  await openTab(app, 'History');
  const chosen = paneOf(app).getByRole('radio', { checked: true });
  await press(app, 'Take snapshot');
  await expect(chosen).toHaveAccessibleName(/Taken by you/);
  await type(app, page.getByRole('textbox', { name: 'Name' }), 'Mine');
  await expect(chosen).toHaveAccessibleName(/Mine/);
  await press(app, chosen, 'ArrowUp');
  await expect(chosen).toHaveAccessibleName(/As found/);
  await press(app, 'Restore');
  await expect.poll(() => keyboard.keycodeAt(0, 1, 0)).toBe(before);
  await expect(page.getByText(app.t('saving:history.restored'))).toBeVisible();
  await press(app, 'Delete');
  await press(app, page.getByRole('dialog').getByRole('button', { name: 'Delete' }));
  await expect(page.getByRole('radio', { name: /As found/ })).toHaveCount(0);
  await expect(chosen).toBeFocused();
});

test('light frames, a theme and firmware', async ({ app, page }) => {
  const keyboard = createDemo('studio');
  const { received } = keyboard.transfers;
  await app.open(keyboard);
  await openTab(app, 'Matrix Lighting');
  await press(app, '#00ff00');
  await press(app, page.getByRole('application'), 'Space');
  await press(app, 'Copy');
  await press(app, page.getByRole('application'), 'Shift+ArrowRight', 'Space');
  await press(app, 'Add');
  await press(app, 'Delete');
  await press(app, 'Save');
  await expect(page.getByText(app.t('transfers:save.completed'))).toBeVisible();
  const lit = [...received.lights!.hsv].flatMap((value, at) =>
    at % 3 === 2 && value > 0 ? [(at - 2) / 3] : [],
  );
  expect(lit).toEqual([0, 49, 50]);

  await openTab(app, 'Screen');
  await openTab(app, 'Theme');
  const picture = gifOf(32, 32, [{ color: GIF.red }]);
  await give(app, 'Import Background', 'back.gif', picture);
  const items = page.getByRole('application');
  for (const count of [1, 2]) {
    await give(app, page.getByRole('button', { name: 'Import Foreground' }), 'a.gif', picture);
    await expect(items).toHaveCount(count);
  }
  const place = await items.last().textContent();
  await press(app, items.last(), 'ArrowLeft', 'Shift+ArrowLeft');
  await expect(items.last()).not.toHaveText(place!);
  // Held down, Delete takes one item only.
  await page.keyboard.down('Delete');
  await expect(items).toHaveCount(1);
  await expect(items).toBeFocused();
  await page.keyboard.down('Delete');
  await page.keyboard.up('Delete');
  await expect(items).toHaveCount(1);
  await press(app, 'Save');
  await expect.poll(() => received.screen?.length).toBeGreaterThan(0);

  await openTab(app, 'Firmware');
  const image = buildFirmwareImage({ family: 0x6b770080, blocks: 4, version: 0x110 });
  await give(app, app.t('firmware:open'), 'new.uf2', image);
  await press(app, 'Flash');
  await expect(page.getByText('Flash successful.')).toBeVisible();
  expect(received.firmware).toEqual(image);
  await expectFocusIn(page.getByRole('main'));
});

test('analog keys, Design, Debug and Errors', async ({ app, page }) => {
  const keyboard = createDemo('analog');
  const main = page.getByRole('main');
  await presetSettings(page, { showDesignTab: true });
  await app.open(keyboard, { serve: { debug: true } });
  await openTab(app, 'Actuation');
  await press(app, 'Start self-check');
  await expect(app.tab('Rapid trigger (RT)')).toBeVisible();
  await expectFocusIn(paneOf(app));
  await press(app, 'WASD');
  await type(app, page.getByRole('spinbutton', { name: 'Actuation point' }), '1.2');
  const pointOfW = () => keyboard.answer(Uint8Array.of(0xd0, 170, 16, 1))[5];
  await expect.poll(pointOfW).toBe(120);
  await openTab(app, 'Presets');
  await type(app, page.getByRole('textbox'), 'Game');
  await press(app, app.t('actuation:preset.delete'));
  await press(app, page.getByRole('dialog').getByRole('button', { name: 'Delete' }));
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('group', { name: 'Game' })).toBeHidden();
  await expectFocusIn(paneOf(app));

  await press(app, page.getByRole('link', { name: 'Design' }));
  await press(app, 'I understand');
  await give(app, app.t('design:load'), 'pad.json', fixtureSource());
  await press(app, 'Unload Test Pad (v3)');
  await expect(app.button(app.t('design:load'))).toBeFocused();

  await press(app, page.getByRole('link', { name: 'Debug' }));
  await openTab(app, app.t('debug:tools.device'));
  await press(app, app.t('debug:clearMacros.button'));
  await press(app, 'Cancel');
  await expect(app.button(app.t('debug:clearMacros.button'))).toBeFocused();

  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('One') })));
  await press(app, page.getByRole('link', { name: 'Errors: 1' }));
  await press(app, 'Clear');
  await expect(main.getByRole('link', { name: 'Configure' })).toBeFocused();
});
