import { expect, test } from 'vitest';
import { connect, fixture, plugIn, type RigOptions } from '../../../tests/support/hub';
import type { ControlValue } from '../../features/menus/change';
import { menuModelOf } from '../../layout/board';
import type { VialLighting } from '../../virtual/vial/build';
import { fromHex, toHex } from '../../virtual/test-board';

const EFFECT = 'id_vialrgb_effect';
const BRIGHTNESS = 'id_qmk_rgb_matrix_brightness';
const SPEED = 'id_qmk_rgb_matrix_effect_speed';
const COLOR = 'id_qmk_rgb_matrix_color';

function built(lighting: string, vial: Partial<NonNullable<RigOptions['vial']>> = {}): RigOptions {
  const layouts = { keymap: [['0,0', '0,1', '0,2']] };
  const text = JSON.stringify({ matrix: { rows: 2, cols: 3 }, layouts, lighting });
  return { definition: fixture({ lighting }), vial: { protocol: 6, definition: text, ...vial } };
}

async function vialRgb(build: Partial<VialLighting> = {}, options: RigOptions = {}) {
  const lighting = { effects: [1, 2, 6, 14, 43], highestBrightness: 200, leds: [], ...build };
  const rig = await connect({ ...built('vialrgb', { lighting }), ...options });
  const { client, id, keyboard } = rig;
  return {
    ...rig,
    set: (control: string, value: ControlValue, isOngoing?: boolean) =>
      client.call('menus.set', { keyboard: id, control, value, isOngoing }),
    /** Effect, speed, hue, saturation and brightness, as they outlast an unplug. */
    saved: () => keyboard.vial?.lighting?.mode('saved'),
    sent: (start: string) => keyboard.requests.map(toHex).filter((hex) => hex.startsWith(start)),
    /** As the keyboard's own keys, or another program, would. */
    meddle: (record: string) => keyboard.answer(fromHex(`07 41 ${record}`)),
    file: async () => (await client.call('layout.save', { keyboard: id })).text,
    load: (text: string) => client.call('layout.load', { keyboard: id, fileName: 'a.json', text }),
    undo: () => client.call('edits.undo', { keyboard: id }),
  };
}

function choicesOf(board: Parameters<typeof menuModelOf>[0]) {
  const control = menuModelOf(board).named(EFFECT);
  return control?.type === 'dropdown' ? control.choices : [];
}

test('only the listed effects are offered, without the direct one, also by an early build', async () => {
  const { state, set, sent } = await vialRgb({ isUnannounced: true });
  expect(state().menus).toMatchObject([{ label: 'Lighting' }]);
  expect(choicesOf(state()).map(({ label }) => label)).toEqual([
    ...['All Off', 'Solid Color', 'Breathing', 'Cycle Left/Right', 'Pixel Rain'],
  ]);
  await expect(set(EFFECT, 1)).rejects.toThrow('It takes: 0, 2, 6, 14, 43.');
  await expect(set(EFFECT, 3)).rejects.toMatchObject({ code: 'bad-control-value' });
  await expect(set(BRIGHTNESS, 201)).rejects.toThrow('0–200');
  expect(sent('07')).toEqual([]);
});

test('the list is read page by page, and has the names of the ids', async () => {
  const effects = Array.from({ length: 45 }, (_, at) => at + 1);
  const { state, sent } = await vialRgb({ effects });
  expect(sent('08 42')).toEqual(['08 42', '08 42 0f', '08 42 1e', '08 42 2d']);
  const labels = new Map(choicesOf(state()).map(({ value, label }) => [value, label]));
  expect([3, 16, 24, 28, 29, 32, 42, 44, 45].map((id) => labels.get(id))).toEqual([
    ...['Alphas Mods', 'Rainbow Moving Chevron', 'Raindrops', 'Hue Wave', 'Typing Heatmap'],
    ...['Solid Reactive', 'Solid Multi Splash', 'Pixel Fractal', 'Effect 45'],
  ]);
});

test('keys can be edited before the lighting is read, and an early command knows the limits', async () => {
  const { client, id, keyboard } = await plugIn({ ...built('vialrgb'), replyMs: 1 });
  await client.until(({ keyboards }) => keyboards[id]?.status === 'ready' || undefined);
  expect(keyboard.requests.filter(([command]) => command === 0x08)).toEqual([]);
  await expect(
    client.call('menus.set', { keyboard: id, control: BRIGHTNESS, value: 255 }),
  ).rejects.toThrow('0–200');
});

test('a change and its undo keep what the keyboard changed by itself meanwhile', async () => {
  const { set, saved, meddle, undo, errors } = await vialRgb();
  meddle('06 00 10 20 30 40');
  await set(COLOR, [85, 170]);
  expect(saved()).toEqual([6, 0x10, 85, 170, 0x40]);
  meddle('02 00 11 55 aa 41');
  await undo();
  expect(saved()).toEqual([2, 0x11, 0x20, 0x30, 0x41]);
  expect(errors()).toEqual([]);
});

test('a drag is coalesced, saved once and undone in one step', async () => {
  const { set, saved, sent, undo } = await vialRgb();
  const levels = Array.from({ length: 30 }, (_, at) => at);
  await Promise.all([...levels.map((level) => set(SPEED, level, true)), set(SPEED, 30)]);
  expect(saved()?.[1]).toBe(30);
  expect(sent('07 41').length).toBeLessThan(4);
  expect(sent('09')).toHaveLength(1);
  await undo();
  expect(saved()?.[1]).toBe(127);
});

test('the next hub saves what a drag has left unsaved', async () => {
  const { set, saved, keyboard, store } = await vialRgb();
  await set(BRIGHTNESS, 50, true);
  expect(saved()?.[4]).toBe(200);
  await connect({ keyboard, store });
  expect(saved()?.[4]).toBe(50);
});

test('"off" with another colour is loaded and undone, though dark lights ignore colours', async () => {
  const { set, saved, file, load, undo, sent, errors } = await vialRgb();
  await set(COLOR, [85, 170]);
  await set(BRIGHTNESS, 60);
  await set(EFFECT, 0);
  const dark = await file();
  await set(EFFECT, 6);
  await set(COLOR, [1, 2]);
  await set(BRIGHTNESS, 3);
  await load(dark);
  expect(saved()).toEqual([0, 127, 85, 170, 60]);
  await undo();
  expect(saved()).toEqual([6, 127, 1, 2, 3]);
  await set(EFFECT, 0);
  await load(dark);
  expect(saved()).toEqual([0, 127, 85, 170, 60]);
  await undo();
  expect(saved()).toEqual([0, 127, 1, 2, 3]);
  expect([sent('07 41 01'), errors()]).toEqual([[], []]);
});

test('a load caps the brightness, and names an effect that the build lacks', async () => {
  const bright = await vialRgb();
  await bright.set(EFFECT, 43);
  await bright.set(COLOR, [9, 9]);
  const dim = await vialRgb({ effects: [2, 14], highestBrightness: 120 });
  await dim.set(BRIGHTNESS, 10);
  const { notes } = await dim.load(await bright.file());
  expect(dim.saved()).toEqual([14, 127, 9, 9, 120]);
  expect(notes).toMatchObject([
    { code: 'settings-unfit', params: { labels: 'Lighting › Backlight › Effect' } },
  ]);
});

test('the direct effect is named and can be left, but a load does not store it', async () => {
  const { set, saved, meddle, file, load, undo, keyboard, client, id } = await vialRgb();
  const before = await file();
  meddle('01 00 7f 00 ff c8');
  const direct = await file();
  const { changes } = await client.call('layout.preview', {
    keyboard: id,
    fileName: 'a',
    text: before,
  });
  await load(before);
  expect(changes).toMatchObject([{ from: 'Controlled by a Program', to: 'Cycle Left/Right' }]);
  expect(await load(direct)).toMatchObject({ notes: [{ code: 'settings-unfit' }] });
  expect(saved()?.[0]).toBe(14);
  meddle('01 00 7f 00 ff c8');
  await set(EFFECT, 2);
  await undo();
  expect(keyboard.vial?.lighting?.mode()[0]).toBe(1);
});

test('firmware without the VialRGB of its definition has its controls off', async () => {
  const { client, id, state, errors } = await connect(built('vialrgb', { lighting: undefined }));
  expect([state().menuValues, errors()]).toEqual([{ '0841': null }, []]);
  await expect(
    client.call('menus.set', { keyboard: id, control: EFFECT, value: 2 }),
  ).rejects.toMatchObject({ code: 'control-not-handled' });
});

test.each([5, 6])(
  "under protocol %i, QMK's backlight and underglow have VIA 9's values",
  async (protocol) => {
    const { client, id, keyboard } = await connect(built('qmk_backlight_rgblight', { protocol }));
    const set = (control: string, value: ControlValue) =>
      client.call('menus.set', { keyboard: id, control, value });
    await set('id_qmk_backlight_brightness', 80);
    await set('id_qmk_rgblight_effect', 5);
    await set('id_qmk_rgblight_color', [85, 255]);
    const saved = [9, 129, 131].map((value) => keyboard.customValue([value], 'saved'));
    expect(saved).toEqual([[80], [5], [85, 255]]);
  },
);
