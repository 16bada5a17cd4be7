import { describe, expect, test } from 'vitest';
import { control, menu } from '../../../tests/support/menus';
import { codeAt, grid, type GridOptions } from '../../../tests/support/moves';
import { type Numbering, parseKeycode } from '../../keycodes';
import { bytesToScript, scriptToBytes } from '../../macros';
import { comboOf } from '../combos';
import { BLANK } from '../entries';
import { parseOnly } from '../only';
import type { RememberedMatch } from './pairs';
import { planMove } from './plan';

const code = (text: string) => parseKeycode(text, 12);

function move(from: GridOptions, to: GridOptions, only?: string, remembered?: RememberedMatch) {
  const [source, target] = [grid(from), grid(to)];
  const options = { only: only ? parseOnly(only) : undefined, remembered };
  const plan = planMove(source, target, options);
  const moved = { ...target, layout: { ...target.layout, ...plan.wanted } };
  expect(planMove(source, moved, options).changes, 'a second move').toEqual([]);
  return {
    ...plan,
    at: (layer: number, id: string) => codeAt(plan.wanted, layer, id, to.numbering),
    codes: plan.notes.map((note) => note.code),
    said: plan.notes.map(({ message }) => message).join('\n'),
  };
}

function macros(scripts: string[], numbering: Numbering = 12, bufferBytes = 100) {
  const format = { numbering, hasDelays: numbering >= 11 };
  const list = scripts.map((script) => scriptToBytes(script, format));
  return { macros: { count: list.length, bufferBytes, macros: list, isDamaged: false } };
}

const named = (...names: string[]) => names.map((name) => ({ name }));

describe('keycodes', () => {
  test('are converted to the numbering, and one that it lacks is named', () => {
    const layers = [{ '1,1': 'LCTL_T(KC_A)' }, { '0,1': 'PDF(1)', '0,2': 'TG(1)' }];
    const { at, said } = move({ layers }, { numbering: 9, layers: [{}, { '0,1': 'KC_F1' }] });
    expect([at(0, '1,1'), at(1, '0,1'), at(1, '0,2')]).toEqual([
      'MT(MOD_LCTL,KC_A)',
      'KC_F1',
      'TG(1)',
    ]);
    expect(said).toContain('has no such key: PDF(1).');
  });

  test("a maker's own go by name, and never by number", () => {
    const keys = { '0,1': 'CUSTOM(0)', '0,2': 'CUSTOM(1)', '0,3': 'CUSTOM(2)', '0,4': 'CUSTOM(9)' };
    const { at, said } = move(
      { layers: [{}, keys], customKeycodes: named('Task View', 'Siri', 'Left Option') },
      { customKeycodes: named('Speed +', 'Speed -', 'task\nview') },
    );
    expect(Object.keys(keys).map((id) => at(1, id))).toEqual([
      'CUSTOM(2)',
      'KC_TRNS',
      'KC_LALT',
      'KC_TRNS',
    ]);
    expect(said).toContain('from its maker: Siri, CUSTOM(9).');
  });

  test('a tap dance becomes its tap and hold where the keyboard has none', () => {
    const dance = (tap: string, hold: string) => ({
      ...BLANK.tapDances,
      tap: code(tap),
      hold: code(hold),
    });
    const tapDances = [dance('KC_SPC', 'MO(2)'), dance('KC_ESC', 'KC_RCTL')];
    const layers = [{ '3,4': 'TD(0)', '1,0': 'TD(1)', '0,0': 'TD(5)' }, {}, { '0,1': 'KC_1' }];
    const { at, codes } = move({ layers, parts: { tapDances } }, {});
    expect([at(0, '3,4'), at(0, '1,0'), at(0, '0,0')]).toEqual([
      'LT(2,KC_SPC)',
      'MT(MOD_RCTL,KC_ESC)',
      'KC_TAB',
    ]);
    expect(codes).toEqual(['key-replaced', 'key-replaced', 'no-tapDances', 'no-dance']);
  });
});

describe("the keyboard's own keys", () => {
  const wireless: GridOptions = {
    customKeycodes: named('Bluetooth Host 1', 'Bluetooth Host 2', 'Siri', 'Cortana'),
    layers: [
      {},
      {
        '0,1': 'CUSTOM(0)',
        '0,2': 'CUSTOM(1)',
        '0,3': 'CUSTOM(2)',
        '0,4': 'CUSTOM(3)',
        '0,5': 'OU_USB',
      },
    ],
  };

  test('stay for pairing, and the others where nothing else comes', () => {
    const { at, said } = move(
      { layers: [{}, { '0,1': 'KC_1', '0,3': 'KC_3', '0,5': 'KC_5' }] },
      wireless,
    );
    expect([1, 2, 3, 4, 5].map((col) => at(1, `0,${col}`))).toEqual([
      'CUSTOM(0)',
      'CUSTOM(1)',
      'KC_3',
      'CUSTOM(3)',
      'OU_USB',
    ]);
    expect(said).toContain('where those keys stay: 1, 5.');
    expect(said).toContain('on no layer after this: Siri.');
  });

  test('go where the layout has the same ones', () => {
    const from = {
      customKeycodes: named('Bluetooth Host 1'),
      layers: [{}, { '0,1': 'KC_1', '1,1': 'CUSTOM(0)' }],
    };
    const { at } = move(from, wireless);
    expect([at(1, '0,1'), at(1, '1,1')]).toEqual(['KC_1', 'CUSTOM(0)']);
  });

  test.each([
    ['KC_RCTL', '3,8', 'MO(1)'],
    ['KC_UP', '3,7', 'KC_UP'],
    ['MO(2)', '3,7', 'MO(2)'],
  ])('can still be reached where %s takes the Fn key', (given, way, left) => {
    const { at, codes } = move({ layers: [{ '3,8': given }] }, wireless);
    expect([at(0, way), at(0, '3,8')]).toEqual(['MO(1)', left]);
    expect(codes).toEqual(['way-kept']);
  });
});

describe('layers', () => {
  const six = [{ '3,3': 'MO(5)' }, { '0,1': 'KC_1' }, {}, {}, {}, { '0,1': 'KC_F1' }];

  test('close up where the keyboard has too few', () => {
    const { at, codes } = move({ layers: six, layerCount: 6 }, { layerCount: 3 });
    expect([at(0, '3,3'), at(1, '0,1'), at(2, '0,1')]).toEqual(['MO(2)', 'KC_1', 'KC_F1']);
    expect(codes).toEqual(['layer-renumbered']);
  });

  test('that find no room are named, with their keys', () => {
    const layers = six.with(0, { '3,3': 'MO(5)', '3,4': 'LT(5,KC_SPC)' } as never);
    const { at, codes } = move({ layers, layerCount: 6 }, { layerCount: 2 });
    expect([at(0, '3,3'), at(0, '3,4')]).toEqual(['KC_APP', 'KC_SPC']);
    expect(codes).toEqual(['surplus-layer', 'key-replaced', 'no-layer']);
  });

  test('whose key is in the tray get a warning', () => {
    const from = { layers: [{ '3,3': 'MO(2)' }, {}, { '0,1': 'KC_1' }] };
    const { said, view, at } = move(from, {}, undefined, { corrections: [[39, null]] });
    expect(said).toContain('No key leads to layer 2');
    expect(view.tray).toEqual([
      { at: 39, row: 3, col: 3, keycodes: [{ layer: 0, name: 'MO(2)' }] },
    ]);
    expect(at(0, '3,3')).toBe('KC_APP');
  });

  const switched = {
    layers: [
      {},
      { '0,1': 'KC_1' },
      { base: 'yes', '3,8': 'MO(3)', '0,0': 'KC_GRV' },
      { '0,1': 'KC_F1' },
    ],
  };

  test('of a Mac/Windows switch are explained', () => {
    const kept = move({}, switched);
    expect([kept.codes, kept.at(2, '0,1')]).toEqual([['base-stays'], 'KC_Q']);
    const used = { layers: [{ '3,3': 'MO(2)' }, {}, { '0,1': 'KC_1' }] };
    const aside = move(used, switched);
    expect([aside.at(0, '3,3'), aside.at(2, '0,1'), aside.at(3, '0,1')]).toEqual([
      'MO(3)',
      'KC_Q',
      'KC_1',
    ]);
    expect(aside.codes).toEqual(['base-stays', 'layer-renumbered']);
    const full = { layers: [...used.layers, { '0,1': 'KC_2' }] };
    expect(move(full, switched).codes).toEqual(['base-replaced']);
    expect(move(switched, {}).codes).toEqual(['base-needs-switch']);
    expect(move(switched, switched).codes).toEqual([]);
  });

  test('for typing are known with home-row modifiers too', () => {
    const row = [...'ASDFGHJKL'].map((letter, at) => [`1,${at + 1}`, `LCTL_T(KC_${letter})`]);
    const windows = { base: 'yes', ...Object.fromEntries(row) };
    const source = grid({ layers: [{}, {}, windows] });
    const keychron = { ...source, board: { ...source.board, vendorId: 0x3434 } };
    const { systemMoves } = planMove(keychron, grid()).view;
    expect(systemMoves.map(({ system }) => system)).toEqual(['mac', 'windows']);
    expect(move({}, { layers: [{}, {}, windows] }).codes).toEqual(['base-stays']);
  });

  test('are offered system by system, each with the layers that they share', () => {
    const shared = { '3,3': 'MO(4)' };
    const [mac, macFn, windows, windowsFn] = switched.layers;
    const layers = [{ ...mac, ...shared }, macFn!, { ...windows, ...shared }, windowsFn!, macFn!];
    const { board, layout } = grid({ layers, layerCount: 5 });
    const source = { layout, board: { ...board, systems: { bases: { mac: 0, windows: 2 } } } };
    const { systemMoves } = planMove(source, grid()).view;
    expect(
      systemMoves.map((each) => [each.system, ...each.layers.map(({ from }) => from)]),
    ).toEqual([
      ['mac', 0, 1, 4],
      ['windows', 2, 3, 4],
    ]);
    expect(move({}, {}).view.systemMoves).toEqual([]);
  });

  test('can be taken as others', () => {
    const { at, codes } = move(switched, {}, 'layer:2=0,layer:3=1');
    expect([at(0, '0,0'), at(0, '3,8'), at(1, '0,1'), at(2, '0,0')]).toEqual([
      'KC_GRV',
      'MO(1)',
      'KC_F1',
      'KC_TRNS',
    ]);
    expect(codes).toEqual([]);
    expect(() => move({}, {}, 'layer:4')).toThrow('The file has no layer 4');
    expect(() => move({}, {}, 'layer:1=4')).toThrow('There is no layer 4');
  });
});

describe('keys that the keyboard needs', () => {
  const COLUMNS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const DIGITS = COLUMNS.map((col) => `KC_${col % 10}`);
  const inRow = (row: number) =>
    Object.fromEntries(COLUMNS.map((col, at) => [`${row},${col}`, DIGITS[at]!]));
  /** The source's last row finds no place, as a large keyboard's row of digits does. */
  const withoutRow: RememberedMatch = {
    corrections: [],
    last: [...Array(36).keys(), 44].map((at) => [at, at, grid().layout.keys![0]![at]!]),
  };
  const large = (fn: object = {}) => ({
    layers: [{}, { ...inRow(3), '3,8': 'KC_TRNS', '3,11': 'KC_8', ...fn }],
  });
  const small = { layers: [{}, inRow(0)] };

  test('stay where the moved layer is empty', () => {
    const { at, said } = move(large(), small, undefined, withoutRow);
    expect(COLUMNS.map((col) => at(1, `0,${col}`))).toEqual(DIGITS);
    expect(said).toBe(
      'These would have had no key, so you type them on layer 1: 1, 2, 3, 4, 5, 6, 7, 8, 9, 0.',
    );
  });

  test('get a layer of their own where the row of digits is taken', () => {
    const { at, said } = move(large({ '0,2': 'KC_VOLU' }), small, undefined, withoutRow);
    expect(COLUMNS.map((col) => at(2, `0,${col}`))).toEqual(DIGITS);
    expect([at(1, '0,2'), at(0, '3,3')]).toEqual(['KC_VOLU', 'LT(2,KC_APP)']);
    expect(said).toContain('hold Menu to reach layer 2');
  });

  test('take the nearest free key where no layer is free', () => {
    const to = { ...small, layerCount: 2 };
    const { at, codes } = move(large({ '0,2': 'KC_VOLU' }), to, undefined, withoutRow);
    expect([at(1, '0,1'), at(1, '0,2'), at(1, '1,2')]).toEqual(['KC_1', 'KC_VOLU', 'KC_2']);
    expect(codes).toEqual(['typing-kept']);
  });

  test('are not added to one layer where another that gets a key has them', () => {
    const fn = Object.fromEntries(
      [...Array(48).keys()].map((at) => [`${Math.floor(at / 12)},${at % 12}`, 'KC_MUTE']),
    );
    const free = Object.fromEntries(COLUMNS.map((col) => [`0,${col}`, 'KC_TRNS']));
    const from = {
      layers: [
        {},
        { ...fn, ...free, ...inRow(3), '3,8': 'KC_TRNS', '3,11': 'KC_8', '3,0': 'KC_END' },
      ],
    };
    const full = { ...fn, ...inRow(0), '1,1': 'KC_END' };
    const to = { layers: [{ '0,0': 'MO(2)' }, fn, full] };
    const { at, said } = move(from, to, undefined, withoutRow);
    expect([at(0, '0,0'), at(1, '0,1')]).toEqual(['LT(2,KC_TAB)', 'KC_TRNS']);
    expect(said).toContain('on layer 2: 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, End.');
  });

  test('need no new key on the layer that both tri-layer keys lead to', () => {
    const taken = large({ '0,2': 'KC_VOLU' }).layers[1]!;
    const from = { layers: [{ '0,0': 'TL_LOWR', '0,11': 'TL_UPPR' }, taken, taken] };
    const { at, codes } = move(
      from,
      { layers: [{ '0,11': 'KC_NO' }, inRow(0)] },
      undefined,
      withoutRow,
    );
    expect([at(3, '0,2'), codes.includes('way-on-hold')]).toEqual(['KC_2', false]);
  });

  test('are named where there is no room at all', () => {
    const [old, tiny] = [{ layers: [{ '3,3': 'KC_1' }] }, { layers: [{ '0,0': 'KC_1' }] }];
    const { said } = move(
      { ...old, layerCount: 1 },
      { ...tiny, layerCount: 1 },
      undefined,
      withoutRow,
    );
    expect(said).toContain('no key types 1.');
  });

  test('include a way to a layer whose key found no place', () => {
    const from = { layers: [{ '3,0': 'MO(2)' }, {}, { '0,1': 'KC_VOLU' }] };
    const { at, codes } = move(from, {}, undefined, withoutRow);
    expect([at(0, '3,3'), codes]).toEqual(['LT(2,KC_APP)', ['way-on-hold']]);
  });

  test('are held on an empty key before one that types', () => {
    const from = { layers: [{ '3,0': 'MO(2)', '0,0': 'KC_NO' }, {}, { '0,1': 'KC_VOLU' }] };
    const { at, said } = move(from, { layers: [{ '0,0': 'KC_NO' }] }, undefined, withoutRow);
    expect([at(0, '0,0'), at(0, '3,3')]).toEqual(['MO(2)', 'KC_APP']);
    expect(said).toBe('On layer 0, hold the empty key 0,0 to reach layer 2.');
  });

  test('are not held on a key that a combo names', () => {
    const from = { layers: [{ '3,0': 'MO(2)' }, {}, { '0,1': 'KC_VOLU' }] };
    const combos = [comboOf([code('KC_APP'), code('KC_Z')], code('KC_MUTE'))];
    const { at } = move(from, { parts: { combos } }, undefined, withoutRow);
    expect([at(0, '3,3'), at(0, '0,0')]).toEqual(['KC_APP', 'LT(2,KC_TAB)']);
  });

  test.each(['TO', 'DF'])('include a way back from a layer that %s leads to', (action) => {
    const stuck = { '3,0': `${action}(0)`, '1,1': 'KC_VOLU', '3,8': 'KC_NO' };
    const from = { layers: [{}, { '0,1': `${action}(2)` }, stuck] };
    const { at, codes } = move(from, {}, undefined, withoutRow);
    expect([at(2, '3,8'), codes]).toEqual([`${action}(0)`, ['way-back']]);
  });

  test('are only named where single layers are taken and no other may change', () => {
    const from = { layers: [{ '0,11': 'KC_MUTE', '3,0': 'KC_BSPC' }] };
    const { changes, said } = move(from, {}, 'layer:0', withoutRow);
    expect(changes).toMatchObject([{ layer: 0, to: 'KC_MUTE' }]);
    expect(said).toContain('no key types Backspace.');
  });

  test('go on a held layer that a key can also toggle', () => {
    const { layers } = large();
    const from = { layers: layers.with(0, { '0,0': 'TG(1)' } as never) };
    const to = { layers: [{ '0,0': 'KC_NO' }, inRow(0)] };
    const { at, codes } = move(from, to, undefined, withoutRow);
    expect([at(1, '0,1'), codes]).toEqual(['KC_1', ['typing-kept']]);
  });

  test('are not typed by a tap dance or a combo that has lost its key', () => {
    const from = { layers: [{ '2,11': 'KC_UP', '3,0': 'KC_ENT' }] };
    const tapDances = [{ ...BLANK.tapDances, tap: code('KC_ENT') }];
    const combos = [comboOf([code('KC_F13'), code('KC_J')], code('KC_ENT'))];
    for (const to of [
      { layers: [{ '2,11': 'TD(0)' }], parts: { tapDances } },
      { layers: [{ '2,11': 'KC_F13' }], parts: { combos } },
    ]) {
      expect(move(from, to, undefined, withoutRow).said).toContain('on layer 1: Enter.');
    }
  });

  test('are not added where a combo or the tri-layer keys lead to them', () => {
    const to = { ...small, parts: { combos: [BLANK.combos] } };
    const combos = [comboOf([code('KC_J'), code('KC_K')], code('MO(2)'))];
    const fn = { '1,1': 'KC_VOLU' };
    const byCombo = { layers: [{}, fn, inRow(0)], parts: { combos } };
    expect(move(byCombo, to).codes).toEqual([]);
    const byBoth = { layers: [{ '3,4': 'TL_LOWR', '3,6': 'TL_UPPR' }, fn, fn, inRow(0)] };
    expect(move(byBoth, to).codes).toEqual([]);
  });
});

describe('other parts', () => {
  test('macros come along, and a key whose macro cannot is left out', () => {
    const scripts = ['a{KC_ENT}', '', 'x{50}', 'y'.repeat(40), '', 'past'];
    const keys = Object.fromEntries(
      [0, 2, 3, 4, 5].map((index) => [`0,${index}`, `MACRO(${index})`]),
    );
    const { wanted, at, said } = move(
      { layers: [{}, keys], parts: macros(scripts) },
      { numbering: 9, parts: macros(['', 'own', 'two', '', 'four'], 9, 30) },
    );
    const format = { numbering: 9, hasDelays: false } as const;
    expect(wanted.macros?.macros.map((bytes) => bytesToScript(bytes, format))).toEqual([
      'a{KC_ENT}',
      'own',
      'two',
      '',
      '',
    ]);
    expect([0, 2, 3, 5].map((col) => at(1, `0,${col}`))).toEqual([
      'MACRO(0)',
      'KC_TRNS',
      'KC_TRNS',
      'KC_TRNS',
    ]);
    expect(said).toContain('the macro does not come along: M2, M3, M5.');
  });

  test.each(['macros', 'macros,layer:0'])(
    'with only %s, a key that stays behind empties no macro',
    (only) => {
      const { wanted } = move(
        { layers: [{}, { '0,0': 'MACRO(1)' }], parts: macros(['a', '']) },
        { parts: macros(['', 'own']) },
        only,
      );
      expect(wanted.macros?.macros.map(({ length }) => length)).toEqual([1, 3]);
    },
  );

  test("a combo that plays an empty macro does not play the keyboard's own", () => {
    const combos = [comboOf([code('KC_J'), code('KC_K')], code('MACRO(0)'))];
    const { wanted } = move(
      { parts: { ...macros(['']), combos } },
      { parts: { ...macros(['own']), combos: [BLANK.combos] } },
    );
    expect(wanted.macros?.macros).toEqual([new Uint8Array()]);
  });

  test('knobs, tap dances and combos come along', () => {
    const turns = (left: string, right: string) => Array(4).fill([code(left), code(right)]);
    const dance = { ...BLANK.tapDances, tap: code('KC_A'), doubleTap: code('KC_B') };
    const combo = comboOf([code('KC_J'), code('KC_K')], code('KC_ESC'));
    const keyless = comboOf([code('KC_J'), code('KC_F5')], code('KC_TAB'));
    const { wanted, at, codes } = move(
      {
        layers: [{ '0,0': 'TD(0)' }],
        parts: {
          encoders: [turns('KC_PGUP', 'KC_PGDN'), turns('KC_A', 'KC_B')],
          tapDances: [dance],
          combos: [BLANK.combos, keyless, combo],
        },
      },
      {
        parts: {
          encoders: [turns('KC_VOLD', 'KC_VOLU')],
          tapDances: [BLANK.tapDances],
          combos: [BLANK.combos, BLANK.combos],
        },
      },
    );
    expect(wanted).toMatchObject({ tapDances: [dance], combos: [keyless, combo] });
    expect([at(0, '0,0'), wanted.encoders?.[0]?.[0]]).toEqual([
      'TD(0)',
      [code('KC_PGUP'), code('KC_PGDN')],
    ]);
    expect(codes).toEqual(['at-combos', 'surplus-encoder']);
  });

  test('a lighting effect goes by its name, and only lighting is taken if so chosen', () => {
    const lit = (options: string[], effect: number, term: number): GridOptions => ({
      fields: {
        menus: [
          menu('Lighting', control('dropdown', ['effect', 3, 2], { options })),
          menu('More', control('range', ['term', 0, 3], { options: [0, 200] })),
        ],
      },
      parts: {
        settings: {
          values: {
            effect: { label: 'Lighting › Effect', value: effect },
            term: { label: 'More › Term', value: term },
          },
          unreadable: [],
        },
      },
    });
    const to = lit(['Off', '01. Rain', 'Wave'], 0, 1);
    const from = (effect: number) => ({
      ...lit(['Off', 'Spiral', 'Rain'], effect, 9),
      layers: [{ '0,0': 'KC_1' }],
    });
    expect(move(from(2), to, 'lighting').changes).toMatchObject([
      { part: 'settings', to: '01. Rain' },
    ]);
    expect(move(from(1), to, 'lighting')).toMatchObject({ changes: [], codes: ['settings-unfit'] });
  });
});
