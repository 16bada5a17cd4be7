import { describe, expect, test, vi } from 'vitest';
import {
  connect,
  elapse,
  fixture,
  plugIn,
  type RigOptions,
  settle,
  useFakeClock,
  virtualKeyboard,
} from '../../../tests/support/hub';
import { control, LIT_KEYS, menu, takeWrites } from '../../../tests/support/menus';
import type { Edit } from '../../hub/edit';
import { fromHex } from '../../virtual/test-board';
import { GESTURE_IDLE_MS } from './state';

const BRIGHTNESS = 'id_qmk_rgb_matrix_brightness';
const MATRIX = { menus: ['qmk_rgb_matrix'] };

async function open(fields: object, options: RigOptions = {}) {
  const rig = await connect({ definition: fixture(fields), ...options });
  const { client, id: keyboard } = rig;
  const edits: Edit[] = [];
  rig.hub.devices
    .get(keyboard)
    .keyboard()
    .onEdit((edit) => edits.push(edit));
  return {
    ...rig,
    edits,
    writes: () => takeWrites(rig.keyboard),
    set: (control: string, value: any, isOngoing?: boolean) =>
      client.call('menus.set', { keyboard, control, value, isOngoing }),
  };
}

const only = (...controls: unknown[]) => ({ menus: [menu('More', ...controls)] });

describe('a control', () => {
  test.each([
    [control('toggle', ['x', 7, 1]), true, '07 07 01 01'],
    [control('toggle', ['x', 7, 1], { options: [[9, 8], 3] }), true, '07 07 01 03'],
    [control('range', ['x', 7, 1, 5, 6], { options: [0, 256] }), 7, '07 07 01 05 06 00 07'],
    [control('dropdown', ['x', 7, 1], { options: ['A', ['B', 9]] }), 9, '07 07 01 09'],
    [control('color', ['x', 7, 1]), [3, 4], '07 07 01 03 04'],
    [control('keycode', ['x', 7, 1]), 'lctl(kc_a)', '07 07 01 01 04'],
  ])('%j sends its bytes and the value, then saves', async (item, value, bytes) => {
    const { set, writes } = await open(only(item));
    await set('x', value);
    expect(writes()).toEqual([bytes, '09 07']);
    await set('x', value);
    expect(writes()).toEqual([]);
  });

  test('of a v2 menu has no channel', async () => {
    const { set, writes } = await open({ customMenus: [menu('M', control('toggle', ['x', 40]))] });
    await set('x', true);
    expect(writes()).toEqual(['07 28 01', '09']);
  });

  test.each([
    [BRIGHTNESS, 256, 'bad-control-value'],
    [BRIGHTNESS, true, 'bad-control-value'],
    ['id_qmk_rgb_matrix_effect', 45, 'bad-control-value'],
    ['id_qmk_rgb_matrix_color', 5, 'bad-control-value'],
    ['key', 'KC_WAT', 'unknown-keycode'],
    ['reset', 1, 'no-such-control'],
    ['nothing', 1, 'no-such-control'],
  ])('%s refuses %j before anything is sent', async (id, value, code) => {
    const more = menu('M', control('keycode', ['key', 0, 1]), control('button', ['reset', 0, 2]));
    const { set, keyboard } = await open({ menus: ['qmk_rgb_matrix', more] });
    keyboard.clearRequests();
    await expect(set(id, value)).rejects.toMatchObject({ code });
    expect(keyboard.requests).toEqual([]);
  });

  test('that firmware refuses or merely echoes is marked, and the rest load', async () => {
    const more = menu(
      'M',
      ...[
        [0, 1],
        [3, 8],
        [3, 9],
      ].map((at) => control('toggle', [`x${at}`, ...at])),
    );
    const customValues = { lacks: [[0], [3, 9]] };
    const { state, set, errors } = await open(
      { menus: ['qmk_rgb_matrix', more] },
      { customValues },
    );
    const expected = { '080001': null, '080308': [], '080309': null, '080301': [255] };
    expect(state().menuValues).toMatchObject(expected);
    await expect(set('x3,9', true)).rejects.toMatchObject({ code: 'control-not-handled' });
    expect(errors()).toEqual([]);
  });

  test('for other firmware versions is neither read nor set', async () => {
    const old = control('keycode', ['old', 0, 1], { showIf: '{id_firmware_version} < 4' });
    const { set, state } = await open(only(old), { firmwareVersion: 4 });
    expect(state()).toMatchObject({ menus: [] });
    expect(state().menuValues).toEqual({});
    await expect(set('old', 4)).rejects.toMatchObject({ code: 'no-such-control' });
  });

  test.each([
    ['clamp', 400, ['07 00 01 00 96']],
    ['push', 400, ['07 00 02 01 c2', '07 00 01 01 90']],
    ['push', 999, ['07 00 02 03 e8', '07 00 01 03 b6']],
  ])('with a %s constraint, set to %i', async (onViolation, value, expected) => {
    const constraints = [{ operator: '<=', reference: 'high', offset: -50, onViolation }];
    const options = [0, 1000];
    const low = control('range', ['low', 0, 1], { options, constraints });
    const fields = only(low, control('range', ['high', 0, 2], { options }));
    const { set, writes } = await open(fields, { customValues: { factory: { '0,2': [0, 200] } } });
    await set('low', value);
    expect(writes()).toEqual([...expected, '09']);
  });
});

describe('a drag', () => {
  test('skips the steps that the keyboard is too slow for, saves once and is one edit', async () => {
    useFakeClock();
    const { set, writes, edits, keyboard } = await open(MATRIX, { replyMs: 10 });
    const steps = [];
    for (let value = 1; value <= 50; value++) {
      steps.push(set(BRIGHTNESS, value, true));
      await elapse(2);
    }
    await settle(Promise.all(steps));
    expect(keyboard.customValue([3, 1])).toEqual([50]);
    await settle(set(BRIGHTNESS, 50));
    const sent = writes();
    // The steps that came while the old value was being read were never sent.
    expect(sent[0]).not.toBe('07 03 01 01');
    expect(sent.length).toBeLessThan(14);
    expect(sent.filter((write) => write.startsWith('09'))).toEqual(['09 03']);
    expect(edits).toHaveLength(1);
    await settle(edits[0]!.undo());
    expect(keyboard.customValue([3, 1], 'saved')).toEqual([255]);
    await settle(edits[0]!.redo());
    expect(keyboard.customValue([3, 1], 'saved')).toEqual([50]);
  });

  test('is saved when its client vanishes, but not while it holds still', async () => {
    useFakeClock();
    const { set, client, keyboard, edits } = await open(MATRIX);
    for (let beat = 0; beat < 3; beat++) {
      await settle(set(BRIGHTNESS, 9, true));
      await elapse(GESTURE_IDLE_MS - 1);
    }
    expect(keyboard.customValue([3, 1], 'saved')).toEqual([255]);
    client.close();
    await elapse(100);
    expect([keyboard.customValue([3, 1], 'saved'), edits.length]).toEqual([[9], 1]);
  });

  test('is saved when the hub stops', async () => {
    const { set, hub, keyboard } = await open(MATRIX);
    await set(BRIGHTNESS, 9, true);
    await hub.stop();
    expect(keyboard.customValue([3, 1], 'saved')).toEqual([9]);
  });

  test('shows the level that the keyboard holds where firmware scales it', async () => {
    const { set, state, keyboard } = await open(MATRIX, { customValues: { brightnessLimit: 100 } });
    for (const isOngoing of [true, false, false]) {
      await set(BRIGHTNESS, 101, isOngoing);
      expect([keyboard.customValue([3, 1]), state().menuValues!['080301']]).toEqual([[99], [99]]);
    }
  });
});

test('a stroke writes each key once and saves once', async () => {
  const fields = { ...only(control('color-palette', ['palette', 0, 9])), layouts: LIT_KEYS };
  const { client, id, writes, edits, keyboard } = await open(fields);
  const paint = (lights: number[], isOngoing?: boolean) =>
    client.call('menus.paint', { keyboard: id, lights, color: [7, 8], isOngoing });
  await Promise.all([paint([0], true), paint([2], true), paint([0], true), paint([])]);
  expect(writes()).toEqual(['07 00 01 00 01 07 08', '07 00 01 02 01 07 08', '09']);
  await expect(paint([1, 3])).rejects.toMatchObject({ code: 'no-such-light' });
  expect([writes(), edits.length]).toEqual([[], 1]);
  await edits[0]!.undo();
  expect(keyboard.customValue([0, 1, 2, 1], 'saved')).toEqual([0, 255]);
});

test('old firmware that is dark gets its effect twice, and shows as off', async () => {
  const { set, writes, keyboard, state } = await open({ lighting: 'qmk_rgblight' });
  await set('id_qmk_rgblight_effect', 0);
  expect([keyboard.customValue([129]), state().menuValues!['0881']]).toEqual([[1], []]);
  await set('id_qmk_rgblight_effect', 5);
  expect(writes()).toEqual(['07 81', '09', '07 81 05', '07 81 05', '09']);
  expect(keyboard.customValue([129], 'saved')).toEqual([5]);
});

test("the firmware's notice is no error, even in the midst of a request", async () => {
  const glow = { ...menu('Glow', control('toggle', ['x', 0, 1])), showIf: `{${BRIGHTNESS}} < 9` };
  const { keyboard, client, id, state, errors } = await open(
    { menus: ['qmk_rgb_matrix', glow] },
    { replyMs: 5 },
  );
  expect(state().menus).toHaveLength(1);
  keyboard.answer(fromHex('07 03 01 07'));
  const call = client.call('keymap.get', { keyboard: id, layer: 0, row: 0, col: 0 });
  keyboard.notify(fromHex('16 01 00'));
  await call;
  await vi.waitFor(() => expect(state().menus).toHaveLength(2));
  expect([state().menuValues!['080301'], errors()]).toEqual([[7], []]);
});

test('a button is sent once, and may restart the keyboard', async () => {
  const fields = only(
    control('button', ['go', 0, 2]),
    control('button', ['go', 0, 2], { options: [4] }),
  );
  const { client, id, writes, keyboard } = await open(fields);
  await client.call('menus.press', { keyboard: id, control: 'go' });
  expect(writes()).toEqual(['07 00 02 01', '09']);
  const receive = keyboard.receive.bind(keyboard);
  keyboard.receive = (report) => {
    if (report[0] === 0x07) keyboard.faults.unplugAfter(1);
    receive(report);
  };
  await client.call('menus.press', { keyboard: id, control: 'go#2' });
  expect(writes()).toEqual(['07 00 02 04']);
});

test.each([
  [345, '2026-03-08T12:45:00Z'],
  [-240, '2026-03-08T03:00:00Z'],
])('the clock gets the wall time at %i minutes from UTC', async (utcOffsetMinutes, wall) => {
  useFakeClock();
  const { client, id, keyboard, writes } = await open({ menus: [menu('Date and Time')] });
  vi.setSystemTime('2026-03-08T07:00:00Z');
  await settle(client.call('menus.syncTime', { keyboard: id, utcOffsetMinutes }));
  expect([keyboard.clockSeconds(), writes()[1]]).toEqual([Date.parse(wall) / 1000, '09 19']);
});

test('a keyboard says which of its names it has', async () => {
  const name = { options: ['One', 'Two'], content: ['variant', 0, 245] };
  const fields = { name, ...only(control('toggle', ['variant', 0, 245])) };
  const { state } = await open(fields, { customValues: { factory: { '0,245': [1] } } });
  expect(state().name).toBe('Two');
});

test('menus are read after the keymap', async () => {
  const { keyboard, loaded } = await plugIn({ definition: fixture(MATRIX) });
  await loaded();
  const ids = keyboard.requests.map(([id]) => id);
  expect(ids.indexOf(0x08)).toBeGreaterThan(ids.lastIndexOf(0x12));
});

test('firmware that hangs at its menus is logged as such', async () => {
  useFakeClock();
  const keyboard = virtualKeyboard({ definition: fixture(MATRIX) });
  const receive = keyboard.receive.bind(keyboard);
  keyboard.receive = (report) => {
    keyboard.faults.asleep ||= report[0] === 0x08;
    receive(report);
  };
  const { client, loaded } = await plugIn({ keyboard });
  await expect(settle(loaded())).rejects.toMatchObject({ code: 'not-answering' });
  expect(client.state.errors.map(({ problem }) => problem.message)).toContainEqual(
    expect.stringContaining('Loading lighting/menu data failed. The keyboard is not answering'),
  );
});
