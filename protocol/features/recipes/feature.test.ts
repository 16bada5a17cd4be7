import { expect, test } from 'vitest';
import { connect } from '../../../tests/support/hub';
import { formatKeycode, parseKeycode } from '../../keycodes';
import { keysOf } from '../../layout/combos';
import type { Side } from '../../layout/move/context';
import type { Recipe, RecipeRequest } from '../../layout/recipes/list';
import { planRecipe } from '../../layout/recipes/plan';
import { createDemo } from '../../virtual/demos';
import type { DemoId } from '../../virtual/demos/list';
import { knownLayout } from '../backups/parts';

async function demo(name: DemoId) {
  const rig = await connect({ keyboard: createDemo(name) });
  const { client, id: keyboard, hub } = rig;
  const device = hub.devices.get(keyboard).keyboard();
  type Request = Parameters<typeof client.call<'recipes.preview'>>[1];
  const preview = (request: Omit<Request, 'keyboard'>) =>
    client.call('recipes.preview', { keyboard, ...request });
  async function apply(request: Omit<Request, 'keyboard'>) {
    const { stamp } = await preview(request);
    await client.call('recipes.apply', { keyboard, ...request, stamp });
  }
  /** What the keyboard itself has in part of a row. */
  const row = (layer: number, at: number, first: number, count: number) =>
    Array.from({ length: count }, (_, col) => rig.keyboard.keycodeAt(layer, at, first + col))
      .map((value) => formatKeycode(value, device.state.numbering).replace(/KC_|MOD_/g, ''))
      .join(' ');
  const side: Side = { board: device.state, layout: knownLayout(device) };
  return { ...rig, device, preview, apply, row, side };
}

/** The same keyboard with two free layers above its own. */
function roomy({ board, layout }: Side): Side {
  const blank = layout.keys![0]!.map(() => 0);
  const keys = [...layout.keys!, blank, blank];
  return { board: { ...board, layerCount: keys.length }, layout: { ...layout, keys } };
}

const cook = (side: Side, ...requests: (Recipe | RecipeRequest)[]): Side =>
  requests.reduce((now, each) => {
    const plan = planRecipe(now, typeof each === 'string' ? { recipe: each } : each);
    expect(plan.refusal).toBeUndefined();
    return { ...now, layout: plan.wanted };
  }, side);

const codesOf = ({ board, layout }: Side, layer: number) =>
  layout.keys![layer]!.map((value) => formatKeycode(value, board.numbering));

test('recipes write letters and holds in an old numbering, and each is one edit', async () => {
  const { apply, row, client, id, keyboard } = await demo('classic');
  const before = keyboard.eeprom();
  await apply({ recipe: 'home-row-mods' });
  await apply({ recipe: 'colemak-dh' });
  await apply({ recipe: 'colemak-dh' });
  expect([row(0, 1, 1, 10), row(0, 2, 1, 10), row(0, 3, 2, 10)]).toEqual([
    'Q W F P B J L U Y SCLN',
    'MT(LGUI,A) MT(LALT,R) MT(LCTL,S) MT(LSFT,T) G M MT(RSFT,N) MT(RCTL,E) MT(LALT,I) MT(RGUI,O)',
    'Z X C D V K H COMM DOT SLSH',
  ]);
  await apply({ recipe: 'dvorak' });
  expect([row(0, 0, 11, 2), row(0, 1, 1, 12), row(0, 2, 11, 1), row(0, 3, 2, 10)]).toEqual([
    'LBRC RBRC',
    'QUOT COMM DOT P Y F G C R L SLSH EQL',
    'MINS',
    'SCLN Q J K X B M W V Z',
  ]);
  for (let count = 0; count < 3; count++) await client.call('edits.undo', { keyboard: id });
  expect(keyboard.eeprom()).toEqual(before);
});

test.each(['seventy-five', 'split', 'vial'] as const)(
  'on the %s demo, order does not matter and a second use changes nothing',
  async (name) => {
    const side = roomy((await demo(name)).side);
    const all: Recipe[] = ['home-row-mods', 'workman', 'swap-mac-windows', 'numbers'];
    const once = cook(side, ...all);
    expect(once.layout.keys).not.toEqual(side.layout.keys);
    expect(cook(side, 'dvorak', ...all.toReversed()).layout.keys).toEqual(once.layout.keys);
    expect(cook(once, 'home-row-mods', 'workman', 'numbers').layout).toEqual(once.layout);
    const back = cook(side, 'dvorak', 'swap-mac-windows', 'qwerty', 'swap-mac-windows');
    expect(back.layout.keys).toEqual(side.layout.keys);
  },
);

test('a locked Vial keyboard takes a recipe with its combos, and gives it back', async () => {
  const { apply, row, client, id, keyboard } = await demo('vial');
  const before = keyboard.eeprom();
  await apply({ recipe: 'home-row-mods' });
  expect(row(0, 1, 7, 2)).toBe('MT(RSFT,J) MT(RCTL,K)');
  expect([...keyboard.vial!.entries.record('combos', 1).slice(0, 4)]).toEqual([
    0x0d, 0x32, 0x0e, 0x31,
  ]);
  await client.call('edits.undo', { keyboard: id });
  expect([keyboard.eeprom(), keyboard.vial!.lock.isUnlocked]).toEqual([before, false]);
});

test('combos stay under the same fingers', async () => {
  const { side } = await demo('vial');
  const [j, k] = ['KC_J', 'KC_K'].map((text) => parseKeycode(text, 12));
  const combos = [{ key1: j!, key2: k!, key3: 0, key4: 0, output: 0x29 }];
  const { layout } = cook(
    { ...side, layout: { ...side.layout, combos } },
    'colemak',
    'home-row-mods',
  );
  expect(keysOf(layout.combos![0]!).map((value) => formatKeycode(value, 12))).toEqual([
    'MT(MOD_RSFT,KC_N)',
    'MT(MOD_RCTL,KC_E)',
  ]);
});

test('a second layer for typing holds a combo back only if a key leads to it, and then says so', async () => {
  const { side } = await demo('vial');
  const plain = side.layout.keys![0]!.map((value) => (value > 0xff ? 0 : value));
  const planWith = (first: string) => {
    const keys = [plain.with(0, parseKeycode(first, 12)), plain];
    const board = { ...side.board, layerCount: 2 };
    const layout = { keys, combos: side.layout.combos };
    return planRecipe({ board, layout }, { recipe: 'home-row-mods' }).notes;
  };
  expect(planWith('KC_TAB')).toMatchObject([{ code: 'recipe-combos-follow' }]);
  expect(planWith('DF(1)')).toMatchObject([
    { code: 'recipe-combo-stops', params: { keys: 'J, K' } },
  ]);
});

test("symbols, letters and AltGr follow the computer's layout", async () => {
  const side = roomy((await demo('classic')).side);
  const hostLayout = 'german';
  const { wanted, notes } = planRecipe(side, { recipe: 'symbols', hostLayout });
  const symbols = codesOf({ ...side, layout: wanted }, 3);
  // The top row starts with ! and @, and the home row with a backquote and a brace.
  expect([15, 16, 29, 30].map((at) => symbols[at])).toEqual([
    'S(KC_1)',
    'RALT(KC_Q)',
    'S(KC_EQL)',
    'RALT(KC_7)',
  ]);
  expect(notes).toMatchObject([{ code: 'recipe-dead-keys', params: { keys: '^ `' } }]);
  // A German computer types Z for the key that is Y elsewhere.
  expect(codesOf(cook(side, { recipe: 'colemak', hostLayout }), 0)[44]).toBe('KC_Y');
  expect(codesOf(cook(side, { recipe: 'swap-mac-windows', hostLayout }), 0)).toContain('KC_RALT');
});

test('a layer in use is replaced only when the user says so, and Undo brings it back', async () => {
  const { preview, apply, row, keyboard, device, client, id } = await demo('seventy-five');
  const before = keyboard.eeprom();
  const recipe = 'navigation-symbols';
  const { refusal, rooms } = await preview({ recipe });
  expect([refusal?.code, rooms]).toEqual([
    'recipe-no-free-layer',
    [{ replace: [2, 3] }, { replace: [1, 2] }],
  ]);
  await expect(apply({ recipe })).rejects.toMatchObject({ code: 'recipe-no-free-layer' });
  await expect(apply({ recipe, replace: [0, 1] })).rejects.toMatchObject({
    code: 'recipe-bad-room',
  });
  await expect(apply({ recipe, replace: [2, 3], holdKeys: { symbols: 0 } })).rejects.toMatchObject({
    code: 'recipe-bad-hold-key',
  });
  expect(keyboard.eeprom()).toEqual(before);

  await apply({ recipe, replace: [2, 3] });
  expect([row(0, 5, 6, 1), row(0, 3, 13, 1), row(2, 3, 7, 3), row(3, 2, 1, 2)]).toEqual([
    'LT(2,SPC)',
    'LT(3,ENT)',
    'LEFT DOWN RGHT',
    'S(1) S(2)',
  ]);
  // This key made layer 2 the one to type on.
  expect(row(1, 4, 8, 1)).toBe('TRNS');
  expect(device.state.names?.layers).toEqual(['', '', 'Nav', 'Sym']);
  expect(await preview({ recipe })).toMatchObject({ changeCount: 0, rooms: [] });
  await client.call('edits.undo', { keyboard: id });
  expect([keyboard.eeprom(), device.state.names?.layers]).toEqual([before, []]);
});

test('with a Mac/Windows switch, a recipe serves both systems', async () => {
  const { preview, apply, row } = await demo('keychron');
  await apply({ recipe: 'caps-escape-control' });
  expect([row(0, 3, 0, 1), row(2, 3, 0, 1)]).toEqual(['MT(LCTL,ESC)', 'MT(LCTL,ESC)']);
  await apply({ recipe: 'swap-mac-windows' });
  expect([row(0, 5, 1, 2), row(2, 5, 1, 2)]).toEqual(['CUSTOM(2) CUSTOM(0)', 'LGUI LALT']);

  const recipe = 'navigation';
  expect((await preview({ recipe })).rooms).toEqual([{ sharesFn: true }, { replace: [3] }]);
  const lights = row(1, 3, 1, 5);
  await apply({ recipe, sharesFn: true });
  expect([row(1, 3, 7, 3), row(3, 3, 7, 3), row(1, 3, 1, 5)]).toEqual([
    'LEFT DOWN RGHT',
    'LEFT DOWN RGHT',
    lights,
  ]);
  expect(await preview({ recipe })).toMatchObject({ changeCount: 0, rooms: [] });
  expect((await preview({ recipe: 'symbols', bases: [0] })).refusal?.code).toBe(
    'recipe-no-free-layer',
  );
});

test('a preview is not applied over what another program has written since', async () => {
  const { preview, client, id, keyboard } = await demo('classic');
  const { stamp } = await preview({ recipe: 'home-row-mods' });
  keyboard.answer(Uint8Array.of(0x05, 0, 2, 1, 0, 0x1e, ...new Uint8Array(26)));
  const before = keyboard.eeprom();
  const applied = client.call('recipes.apply', { keyboard: id, recipe: 'home-row-mods', stamp });
  await expect(applied).rejects.toMatchObject({ code: 'recipe-outdated' });
  expect(keyboard.eeprom()).toEqual(before);
});

test.each([
  ['macropad', { recipe: 'colemak' }, 'recipe-no-hands'],
  ['vial', { recipe: 'caps-escape-control' }, 'recipe-no-caps'],
  ['vial', { recipe: 'dvorak', bases: [1] as number[] }, 'recipe-bad-base'],
] as const)('the %s demo says why it cannot take %j', async (name, request, code) => {
  const { refusal, changeCount } = await (await demo(name)).preview(request);
  expect([refusal?.code, changeCount]).toEqual([code, 0]);
});
