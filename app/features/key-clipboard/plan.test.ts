import { describe, expect, test } from 'vitest';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { visibleKeys } from '../../../protocol/definitions/layout';
import { formatKeycode, parseKeycode } from '../../../protocol/keycodes';
import { createDemo } from '../../../protocol/virtual/demos';
import type { DemoId } from '../../../protocol/virtual/demos/list';
import { connect, fixture, type RigOptions } from '../../../tests/support/hub';
import { type Clip, clipOf, clipSchema } from './clip';
import { placesOf, type Writes } from './places';
import { isBaseLayer, planClear, planPaste } from './plan';

const placesOn = (state: ReadyKeyboard) =>
  placesOf(state, visibleKeys(state.definition.definition.layouts, []));

async function board(options: DemoId | RigOptions) {
  const rig = await connect(
    typeof options === 'string' ? { keyboard: createDemo(options) } : options,
  );
  const { client, id, state } = rig;
  const nameOf = (value: number) => formatKeycode(value, state().numbering);
  const select = (ids: string) => placesOn(state()).filter(({ id }) => ids.split(' ').includes(id));
  const plan = (clip: Clip, ids: string) =>
    planPaste(clip, state(), placesOn(state()), select(ids));
  const write = (layer: number, writes: Writes) =>
    client.call('keymap.setWithTurns', { keyboard: id, layer, ...writes });
  return {
    ...rig,
    select,
    plan,
    write,
    // The clip goes the way that it takes between two tabs.
    copy: (ids: string, layer = 0) =>
      clipSchema.parse(JSON.parse(JSON.stringify(clipOf(state(), layer, select(ids), nameOf)))),
    paste: (clip: Clip, ids: string, layer = 1) => write(layer, plan(clip, ids).writes),
    at: (layer: number, row: number, col: number) =>
      nameOf(rig.keyboard.keycodeAt(layer, row, col)),
    turns: (layer: number, knob: number) =>
      [false, true].map((clockwise) => nameOf(rig.keyboard.encoderAt(layer, knob, clockwise))),
  };
}

const refusal = (code: string, named: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(named) });

test('several keys keep their shape, however the rows are staggered or spaced', async () => {
  const { copy, plan } = await board('seventy-five');
  const shapes = {
    'arrows on I': ['4,14 5,13 5,14 5,15', '2,8', '2,8 3,7 3,8 3,9'],
    'arrows on S': ['4,14 5,13 5,14 5,15', '3,2', '3,2 4,2 4,3 4,4'],
    'WASD on the arrows': ['2,2 3,1 3,2 3,3', '4,14', '4,14 5,13 5,14 5,15'],
    'a row on a wide key': ['2,1 2,2 2,3', '4,0', '4,0 4,2 4,3'],
    'wide keys on a row': ['3,0 3,1 3,2', '1,1', '1,1 1,2 1,3'],
    'F keys on digits': ['0,3 0,4 0,5 0,6', '1,1', '1,1 1,2 1,3 1,4'],
    'digits on F keys': ['1,1 1,2 1,3 1,4', '0,3', '0,3 0,4 0,5 0,6'],
    'a column one row up': ['2,1 3,1 4,2', '1,2', '1,2 2,2 3,2'],
    'keys that lie apart': ['3,1 3,4', '2,7', '2,7 2,10'],
  };
  for (const [name, [from, anchor, expected]] of Object.entries(shapes)) {
    const ids = plan(copy(from!), anchor!).targets.map(({ id }) => id);
    expect(ids.sort(), name).toEqual(expected!.split(' ').sort());
  }
  expect(() => plan(copy('2,1 2,2 2,3'), '5,14')).toThrow(refusal('no-room', 'KC_E'));
});

test('a shape bends with staggered columns, and crosses the gap of a split keyboard', async () => {
  const [split, rows] = [await board('split'), await board('classic')];
  const home = split.plan(rows.copy('2,1 2,2 2,3 2,4 2,5'), '2,0');
  expect(home.targets.map(({ id }) => id)).toEqual(['2,0', '2,1', '2,2', '2,3', '2,4']);
  const digits = placesOn(split.state()).slice(0, 12);
  const below = placesOn(split.state()).slice(12, 24);
  const clip = split.copy(digits.map(({ id }) => id).join(' '));
  expect(split.plan(clip, below[0]!.id).targets).toEqual(below);
});

test('one key fills a selection, and keys without a selection go to their own places', async () => {
  const { copy, paste, at } = await board('seventy-five');
  await paste(copy('2,1'), '3,7 3,8 5,6');
  expect([at(1, 3, 7), at(1, 3, 8), at(1, 5, 6)]).toEqual(['KC_Q', 'KC_Q', 'KC_Q']);
  await paste(copy('0,0 5,15'), '', 3);
  expect([at(3, 0, 0), at(3, 5, 15)]).toEqual(['KC_ESC', 'KC_RGHT']);
});

test.each(['macropad', 'vial'] as const)('%s: a paste with knobs is one edit', async (demo) => {
  const { client, id, keyboard, state, copy, paste, turns } = await board(demo);
  const before = keyboard.eeprom();
  const all = placesOn(state()).map((place) => place.id);
  expect(turns(2, 0)).not.toEqual(turns(0, 0));
  await paste(copy(all.join(' ')), '', 2);
  expect([turns(2, 0), turns(2, 1)]).toEqual([turns(0, 0), turns(0, 1)]);
  expect(state().keymap![2]).toEqual(state().keymap![0]);
  await client.call('edits.undo', { keyboard: id });
  expect(keyboard.eeprom()).toEqual(before);
});

test('each place takes what it has of a knob', async () => {
  const { copy, plan, paste, at, turns } = await board('macropad');
  await paste(copy('0,0'), '0,1 e2 1,0');
  expect([at(1, 0, 1), at(1, 1, 0)]).toEqual(['KC_MUTE', 'KC_MUTE']);
  expect([...turns(1, 1), ...turns(1, 2)]).toEqual(['KC_VOLD', 'KC_VOLU', 'KC_VOLD', 'KC_VOLU']);
  expect([plan(copy('0,0'), '0,1').isPartial, plan(copy('0,0'), '1,0').isPartial]).toEqual([
    false,
    true,
  ]);
  expect(() => plan(copy('e2'), '1,0')).toThrow(refusal('only-turns', 'knob'));
  expect(() => plan(copy('1,0'), 'e2')).toThrow(refusal('no-press', 'knob'));
});

test('a deleted key is transparent, but on a base layer it does nothing', async () => {
  const { state, select, write, at, turns } = await board('seventy-five');
  const bases = [0, 1, 2, 3].map((layer) => isBaseLayer(state(), layer));
  expect(bases).toEqual([true, false, true, false]);
  for (const layer of [1, 2]) await write(layer, planClear(select('0,0 0,15'), bases[layer]!));
  expect([at(1, 0, 0), ...turns(1, 0)]).toEqual(['KC_TRNS', 'KC_TRNS', 'KC_TRNS']);
  expect([at(2, 0, 0), ...turns(2, 0)]).toEqual(['KC_NO', 'KC_NO', 'KC_NO']);
});

describe('on another keyboard', () => {
  const source = (code: string, fields = {}) =>
    board({
      layers: 8,
      definition: fixture({ productId: '0x0F02', ...fields }),
      factoryKeymap: [[parseKeycode(code, 12)]],
    });

  test.each(['LT(2,KC_SPC)', 'QK_BOOT', 'MO(3)', 'MS_BTN1'])(
    '%s gets its number there',
    async (code) => {
      const target = await board({ protocol: 9 });
      await target.paste((await source(code)).copy('0,0'), '0,1');
      expect(target.keyboard.keycodeAt(1, 0, 1)).toBe(parseKeycode(code, 9));
    },
  );

  test.each([
    ['QK_REP', 'no-keycode'],
    ['MO(6)', 'no-layer'],
    ['MACRO(15)', 'no-macro'],
    ['MACRO(1)', 'slot-unknown'],
    ['TD(1)', 'no-dance'],
    ['CUSTOM(0)', 'maker-key'],
  ])('%s is refused with %s', async (code, cause) => {
    const target = await board({ protocol: 9, macroCount: 4 });
    const clip = (await source(code)).copy('0,0');
    expect(() => target.plan(clip, '0,1')).toThrow(refusal(cause, code));
  });

  test('a macro key follows its macro, and is refused where the keyboard lacks that', async () => {
    const [from, target] = [await source('MACRO(1)'), await board({ protocol: 9 })];
    await from.client.call('macros.set', { keyboard: from.id, index: 1, script: 'hello' });
    const pasted = () =>
      planPaste(
        from.copy('0,0'),
        target.state(),
        placesOn(target.state()),
        target.select('0,1'),
        from.state(),
      );
    expect(pasted).toThrow(refusal('other-slot', 'MACRO(1)'));
    await target.client.call('macros.set', { keyboard: target.id, index: 3, script: 'hello' });
    await target.write(1, pasted().writes);
    expect(target.at(1, 0, 1)).toBe('MACRO(3)');
  });

  test("a maker's key is found by its name, and places are not taken for the same", async () => {
    const target = await board('seventy-five');
    const { copy } = await source('CUSTOM(0)', { customKeycodes: [{ name: 'Lock Screen' }] });
    await target.paste(copy('0,0'), '2,1');
    expect(target.at(1, 2, 1)).toBe('CUSTOM(2)');
    expect(() => target.plan(copy('0,0 0,1'), '')).toThrow(refusal('no-same-places', 'CUSTOM(0)'));
  });
});
