import { expect, test } from 'vitest';
import {
  attachClient,
  connect,
  elapse,
  fixture,
  plugIn,
  settle,
  useFakeClock,
} from '../../../tests/support/hub';
import { MemoryStore } from '../../hub/memory-store';
import { formatKeycode, parseKeycode } from '../../keycodes';
import { createDemo } from '../../virtual/demos';
import { POLL_MS } from './default-layer';
import { systemOffer } from './offer';

const boardOf = (vendorId: string, rows: number) =>
  fixture({ vendorId, matrix: { rows, cols: 15 } });

const LETTERS = Array.from({ length: 26 }, (_, at) => 0x04 + at);
/** A layer to type on, with these keys at the start of its third row. */
const typing = (...keys: string[]) => [
  ...LETTERS,
  ...[0, 0, 0, 0],
  ...keys.map((key) => parseKeycode(key, 12)),
];

async function keychron() {
  const rig = await connect({ keyboard: createDemo('keychron') });
  const keyboard = rig.id;
  return {
    ...rig,
    set: (layer: number, col: number, keycode: string) =>
      rig.client.call('keymap.set', { keyboard, layer, row: 1, col, keycode }),
    at: (layer: number, col: number) => formatKeycode(rig.keyboard.keycodeAt(layer, 1, col), 12),
    offer: () => systemOffer(rig.state()),
    accept: (all?: boolean) =>
      rig.client.call('systems.mirror', { keyboard, edit: systemOffer(rig.state())!.edit, all }),
  };
}

test.each([
  [0, 'KC_ESC', 2, 'KC_ESC'],
  [0, 'LT(1,KC_SPC)', 2, 'LT(3,KC_SPC)'],
  [2, 'TG(3)', 0, 'TG(1)'],
  [1, 'DF(2)', 3, 'DF(0)'],
  [1, 'G(KC_C)', 3, 'C(KC_C)'],
  [2, 'C(S(KC_Z))', 0, 'S(G(KC_Z))'],
  [0, 'G(KC_SPC)', 2, 'G(KC_SPC)'],
  [0, 'CUSTOM(2)', 2, 'KC_LGUI'],
])('on layer %i, %s is offered to layer %i as %s', async (layer, keycode, other, expected) => {
  const { set, at, offer, accept } = await keychron();
  await set(layer, 5, keycode);
  await accept();
  expect(at(other, 5)).toBe(expected);
  expect(offer()).toBeUndefined();
});

test('the offer covers keys and knobs, is one edit, and lasts only while it is true', async () => {
  const { client, id: keyboard, keyboard: board, set, at, offer, accept } = await keychron();
  const before = board.eeprom();
  await set(0, 1, 'KC_A');
  await client.call('edits.undo', { keyboard });
  expect(offer()).toBeUndefined();
  await client.call('edits.redo', { keyboard });
  await client.call('encoders.set', {
    keyboard,
    layer: 1,
    encoder: 0,
    clockwise: true,
    keycode: 5,
  });
  const keys = [2, 3].map((col) => ({ layer: 0, row: 1, col, keycode: 'KC_C' }));
  await client.call('keymap.setMany', { keyboard, keys });
  expect(offer()).toMatchObject({ to: 'windows', latest: { length: 2 }, all: { length: 4 } });

  const { edit } = offer()!;
  await accept(true);
  expect([at(2, 1), at(2, 2), at(2, 3)]).toEqual(['KC_A', 'KC_C', 'KC_C']);
  expect(board.encoderAt(3, 0, true)).toBe(5);
  await expect(client.call('systems.mirror', { keyboard, edit })).rejects.toMatchObject({
    code: 'nothing-to-mirror',
  });
  await client.call('edits.undo', { keyboard });
  expect(offer()?.all).toHaveLength(4);
  await client.call('systems.dismiss', { keyboard });
  expect(offer()).toBeUndefined();
  for (let left = 3; left > 0; left--) await client.call('edits.undo', { keyboard });
  expect(board.eeprom()).toEqual(before);
});

test('a pasted knob and a whole layer are offered too, but not back to where they came from', async () => {
  const { client, id: keyboard, keyboard: board, at, offer, accept } = await keychron();
  const turns = [{ encoder: 0, clockwise: true, keycode: 'KC_B' }];
  const keys = [{ row: 1, col: 1, keycode: 'KC_A' }];
  await client.call('keymap.setWithTurns', { keyboard, layer: 0, keys, turns });
  await accept();
  expect([at(2, 1), board.encoderAt(2, 0, true)]).toEqual(['KC_A', 5]);

  await client.call('layers.clear', { keyboard, layer: 1 });
  await accept();
  expect(at(3, 1)).toBe('KC_TRNS');

  await client.call('layers.copy', { keyboard, layer: 0 });
  await client.call('layers.paste', { keyboard, layer: 2 });
  expect(offer()).toBeUndefined();
});

test('an offer does not outlast a recipe, which it would seem to be about', async () => {
  const { client, id: keyboard, set, offer } = await keychron();
  await set(0, 1, 'KC_A');
  expect(offer()).toBeDefined();
  const request = { keyboard, recipe: 'home-row-mods', bases: [0] } as const;
  const { stamp } = await client.call('recipes.preview', request);
  await client.call('recipes.apply', { ...request, stamp });
  expect(offer()).toBeUndefined();
});

test('what a keymap has shown outlasts remapped modifiers, and the user has the last word', async () => {
  const store = new MemoryStore();
  const factoryKeymap = [
    typing('KC_LGUI', 'KC_LALT', 'MO(1)'),
    [],
    typing('KC_LALT', 'KC_LGUI', 'MO(3)'),
    [],
  ];
  const rig = await connect({ store, definition: boardOf('0x362D', 6), factoryKeymap });
  const { client, id: keyboard } = rig;
  const names = ['Windows', 'Windows Fn', 'Mac', 'Mac Fn'];
  expect(rig.state().systems?.names).toEqual(names);
  const keys = [0, 2].map((layer) => ({ layer, row: 2, col: 0, keycode: 'KC_LCTL' }));
  await client.call('keymap.setMany', { keyboard, keys });
  expect((await rig.replug()).systems?.names).toEqual(names);

  await client.call('systems.choose', { keyboard, bases: { mac: 0, windows: 2 } });
  expect((await rig.replug()).systems?.layers).toEqual({ mac: [0, 1], windows: [2, 3] });
  await client.call('systems.choose', { keyboard, bases: 'none' });
  expect((await rig.replug()).systems?.layers).toBeUndefined();
  for (const [windows, code] of [
    [0, 'same-system-layer'],
    [4, 'no-such-layer'],
  ] as const) {
    const choosing = client.call('systems.choose', { keyboard, bases: { mac: 0, windows } });
    await expect(choosing).rejects.toMatchObject({ code });
  }
});

test('the switch shows which layer is Windows on a keyboard that is blank', async () => {
  const rig = await connect({
    definition: boardOf('0x3434', 5),
    keychron: { generation: 'he-2026', windowsLayer: 1 },
  });
  expect(rig.state().systems).toBeUndefined();
  rig.keyboard.keychron!.moveSwitch('windows');
  await rig.client.until(() => rig.state().systems);
  expect(rig.state().systems?.names).toEqual(['Mac', 'Windows', 'Mac Fn', 'Windows Fn']);
});

test('the active layer can be edited within 15 reports', async () => {
  const rig = await plugIn({
    definition: boardOf('0x3434', 6),
    keychron: { system: 'windows' },
    replyMs: 1,
  });
  await rig.client.until(({ keyboards }) => keyboards[rig.id]?.status === 'ready' || undefined);
  expect(rig.keyboard.requests.length).toBeLessThanOrEqual(15);
  expect(rig.state()).toMatchObject({
    defaultLayer: 2,
    keymap: [null, null, { length: 90 }, null],
  });
  await rig.client.call('keymap.set', { keyboard: rig.id, layer: 2, row: 0, col: 0, keycode: 4 });
  expect(rig.keyboard.keycodeAt(2, 0, 0)).toBe(4);
  expect((await rig.loaded()).keymap?.every(Boolean)).toBe(true);
});

test.each([
  ['he', 4],
  ['he-2026', 1],
] as const)(
  '%s firmware is followed with %i requests, while a client looks',
  async (generation, count) => {
    useFakeClock();
    const rig = await connect({ definition: boardOf('0x3434', 6), keychron: { generation } });
    const asked = () => rig.keyboard.requests.filter(([id]) => id === 0xa3).length;
    rig.keyboard.clearRequests();
    await elapse(5 * POLL_MS);
    expect(asked()).toBe(0);

    const page = await settle(attachClient(rig.hub));
    await settle(page.call('systems.watch', { keyboard: rig.id, isWatching: true }));
    await elapse(POLL_MS / 2);
    rig.keyboard.keychron!.moveSwitch('windows');
    await elapse(3 * POLL_MS);
    expect([rig.state().defaultLayer, asked()]).toEqual([2, count]);

    // A transfer gets no report in its way, and a page that has gone is not waited on.
    const job = {
      refusal: { area: 'hub', code: 'busy', params: {}, message: '' },
      holdsLock: false,
    };
    await rig.hub.devices.get(rig.id).occupy(job, () => elapse(3 * POLL_MS));
    page.close();
    await elapse(5 * POLL_MS);
    expect([asked(), rig.errors()]).toEqual([count, []]);
  },
);
