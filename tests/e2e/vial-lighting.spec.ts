import { fromHex } from '../../protocol/virtual/test-board';
import { expect, test } from '../support/e2e/test';
import { fixture, virtualKeyboard } from '../support/hub-rig';

test('a Vial keyboard offers its own lighting and keys, by keyboard alone @webhid', async ({
  app,
  page,
}) => {
  const definition = JSON.stringify({
    name: 'Glow Pad',
    matrix: { rows: 2, cols: 3 },
    layouts: {
      keymap: [
        ['0,0', '0,1', '0,2'],
        ['1,0', '1,1', '1,2'],
      ],
    },
    lighting: 'vialrgb',
    vial: { midi: 'basic' },
    customKeycodes: [{ shortName: 'Snipe' }, {}, { title: 'Scroll with the ball' }],
  });
  const lighting = { effects: [1, 2, 6, 14, 45], highestBrightness: 120, leds: [] };
  const keyboard = virtualKeyboard({
    definition: fixture({ lighting: 'vialrgb' }),
    vial: { protocol: 6, definition, lighting, featureBits: 2, tapDances: 3 },
  });
  const saved = () => expect.poll(() => keyboard.vial?.lighting?.mode('saved'));
  keyboard.answer(fromHex('07 41 01 00 7f 00 ff 78'));
  await app.open(keyboard);

  await app.key('0,1').press('Enter');
  await app.tab('Custom').press('Enter');
  await expect(app.keycode('TD(2)')).toBeVisible();
  await expect(app.keycode('TD(3)')).toBeHidden();
  await expect(app.keycode('CUSTOM(0)')).toHaveText('Snipe');
  await app.screenshot('vial-custom');
  await app.tab('Special').press('Enter');
  await expect(app.keycode('MI_C')).toBeAttached();
  await expect(app.keycode('CW_TOGG')).toBeHidden();
  const search = page.getByRole('searchbox');
  await search.fill('caps word');
  await expect(page.getByRole('option', { name: /CW_TOGG/ })).toContainText('so it may do nothing');
  await search.fill('scroll with');
  await search.press('Enter');
  await expect.poll(() => keyboard.keycodeAt(0, 0, 1)).toBe(0x7e02);

  await app.tab('Lighting').first().press('Enter');
  const effect = page.getByRole('combobox', { name: 'Effect', exact: true });
  const brightness = page.getByRole('slider', { name: 'Brightness' });
  await expect(effect.locator('option')).toHaveText([
    ...['Controlled by a Program', 'All Off', 'Solid Color', 'Breathing', 'Cycle Left/Right'],
    'Effect 45',
  ]);
  await expect(brightness).toBeHidden();
  await app.screenshot('vial-direct');
  await app.tabTo(effect);
  await page.keyboard.press('b');
  await saved().toEqual([6, 127, 0, 255, 120]);
  await expect(brightness).toHaveAttribute('max', '120');
  await app.tabTo(brightness);
  await page.keyboard.press('ArrowLeft');
  await saved().toEqual([6, 127, 0, 255, 119]);
  await expect(page.locator('[data-glow]')).toHaveAttribute('data-glow', '#ff0000');
  await app.screenshot('vial-lighting');
  await page.keyboard.press('ControlOrMeta+z');
  await saved().toEqual([6, 127, 0, 255, 120]);
});
