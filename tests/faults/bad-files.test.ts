import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openProfile } from '../../daemon/devices/profile';
import { Resources } from '../../daemon/resources';
import { toCatalogForm } from '../../protocol/definitions/catalog-form';
import { checkDefinition } from '../../protocol/definitions/check';
import { allKeys } from '../../protocol/definitions/layout';
import { MenuModel } from '../../protocol/definitions/menus/model';
import { evaluate, parseShowIf } from '../../protocol/definitions/menus/show-if';
import { parseConfigList } from '../../protocol/formats/device-config';
import { parseJsonFile } from '../../protocol/formats/json';
import { isNestedDeeperThan } from '../../protocol/formats/nesting';
import {
  formatKeycode,
  NUMBERINGS,
  OLD_VIAL_NUMBERING,
  parseKeycode,
} from '../../protocol/keycodes';
import { parseQmkKeycode } from '../../protocol/keycodes/qmk-expressions';
import { formatForQmk } from '../../protocol/keycodes/qmk-names';
import { parseVialKeycode } from '../../protocol/keycodes/vial-expressions';
import { formatForVial } from '../../protocol/keycodes/vial-names';
import { bytesToScript, scriptToBytes } from '../../protocol/macros';
import { playMacro } from '../../protocol/virtual/parts/macro-player';
import { fromHex } from '../../protocol/virtual/test-board';
import { driver, PAD_PRODUCT, padWithMenu } from '../support/backups';
import { cleanUp, tempFolder } from '../support/cli';
import { connect, fixture, fixtureSource } from '../support/hub';
import { control, menu } from '../support/menus';
import { hostsOf, PAD_KEYMAP, QMK_PAD, qmkFiles } from '../support/qmk';
import { mediaConfig } from '../support/transfers';
import { PAD_VIL, VIAL_PAD } from '../support/vil';
import { damagedBytes, damagedFile, damagedText, FUZZ, fuzz, unlessRefused } from './damage';

afterAll(cleanUp);

const depthOf = (value: unknown): number =>
  typeof value === 'object' && value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

test('damaged JSON is refused, or reads as JSON.parse reads it', FUZZ, () =>
  fuzz(
    damagedText('{"a text with \\"[ in it": [1234.5e2, -0, "é \\\\", {"and more": [[null]]}]}'),
    1000,
    async (text) => {
      const value = await unlessRefused(() => parseJsonFile('a.json', text));
      let strict: unknown;
      try {
        strict = JSON.parse(text);
      } catch {
        return value !== undefined;
      }
      if (!text.includes('"__proto__"')) expect(value).toEqual(strict);
      expect(isNestedDeeperThan(text, depthOf(strict) - 1)).toBe(true);
      return true;
    },
  ),
);

const MENUS = [
  'qmk_rgblight',
  menu(
    'More',
    control('toggle', ['on', 0, 1], { options: [0, [1, 2]] }),
    control('dropdown', ['mode', 0, 2], { options: ['Off', ['Fast', 7]], showIf: '{on} == 1' }),
    control('range', ['low', 0, 3], { constraints: [{ operator: '<', reference: 'low' }] }),
  ),
];
const V3 = { menus: MENUS, keycodes: ['qmk_lighting'], customKeycodes: [{ name: 'BT' }] };
const V2 = {
  lighting: {
    extends: 'wt_rgb_backlight',
    effects: [['Off', 0]],
    supportedLightingValues: [9, 10],
  },
  layouts: { keymap: [[{ r: 15, rx: 1, w: 2, h2: 2, a: 4 }, '0,0', { d: true, c: '#fff' }, '']] },
};

const TURN = '\n'.repeat(9) + 'e';
const VIAL = {
  vial: { midi: 'basic' },
  matrix: { rows: 2, cols: 3 },
  lighting: 'vialrgb',
  customKeycodes: [{ title: 'BT' }],
  layouts: {
    labels: [['Knob', 'Off', 'On']],
    keymap: [[{ r: 15, rx: 1, w: 2, a: 4 }, ' 0, 0', '1,2\n\n\n0,1', `0,0${TURN}`, `0,1${TURN}`]],
  },
};

test.each([
  ['Vial', VIAL],
  ['v3', JSON.parse(fixtureSource(V3))],
  ['v2', JSON.parse(fixtureSource(V2))],
  ['built', fixture(V3).definition],
])('a damaged %s definition is refused with a cause, or reads back the same', FUZZ, (_, good) =>
  fuzz(damagedFile(good), 250, (text) => {
    const check = checkDefinition('a.json', text);
    expect(check.errors.length === 0).toBe(check.ok);
    for (const { message } of [...check.errors, ...check.warnings]) {
      expect(message).toMatch(/^a\.json(?!.*(undefined|\[object))/);
    }
    if (!check.ok) return false;
    const { matrix, layouts } = check.definition;
    const keys = allKeys(layouts);
    expect(keys.filter(({ row, col }) => row >= matrix.rows || col >= matrix.cols)).toEqual([]);
    const ids = new MenuModel(check).controls.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    const stored = JSON.stringify(toCatalogForm(check.definition));
    const again = checkDefinition('b.json', stored);
    expect(again.ok && toCatalogForm(again.definition)).toEqual(JSON.parse(stored));
    return true;
  }),
);

/** Texts with the value that C gives them. Brackets stand only where C needs them. */
const { rule } = fc.letrec<{ rule: { text: string; value: number; binding: number } }>((tie) => {
  const OPERATORS: [string, number, (left: number, right: number) => unknown][] = [
    ['||', 1, (left, right) => left || right],
    ['&&', 2, (left, right) => left && right],
    ['==', 3, (left, right) => left === right],
    ['!=', 3, (left, right) => left !== right],
    ['<', 4, (left, right) => left < right],
    ['>=', 4, (left, right) => left >= right],
  ];
  const within = (binding: number, part: { text: string; binding: number }) =>
    part.binding < binding ? `(${part.text})` : part.text;
  const leaf = (text: string, value: number) => ({ text, value, binding: 5 });
  return {
    rule: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(leaf('0', 0), leaf('0x2', 2), leaf('{a}', 0), leaf('{a.1}', 1)),
      tie('rule').map((part) => leaf(`!${within(5, part)}`, Number(!part.value))),
      fc
        .tuple(tie('rule'), fc.constantFrom(...OPERATORS), tie('rule'))
        .map(([left, [sign, binding, apply], right]) => ({
          text: `${within(binding, left)} ${sign} ${within(binding + 1, right)}`,
          value: apply(left.value, right.value) ? 1 : 0,
          binding,
        })),
    ),
  };
});

test('a showIf has the value that C gives it, and a damaged one a place or a value', FUZZ, () => {
  const broken = damagedText('({a.1} >= 2 || !{b}) && {c} != 35').map((text) => ({ text }));
  return fuzz<{ text: string; value?: number }>(fc.oneof(rule, broken), 1000, ({ text, value }) => {
    const parsed = parseShowIf(text);
    const found = 'column' in parsed ? undefined : evaluate(parsed.expression, (_, byte) => byte);
    if (value !== undefined) expect(found).toBe(value);
    else if ('column' in parsed) expect(parsed.column).toBeLessThanOrEqual(text.length + 1);
    else expect(found).toBeGreaterThanOrEqual(0);
    return found !== undefined;
  });
});

test('a damaged keycode is refused, or has a name that means it', FUZZ, () => {
  const good = ['MT(MOD_LCTL | MOD_LSFT,KC_A)', 'C(S(KC_1))', 'LT(1,KC_SPC)', 'MO(1)', '0x5701'];
  const inputs = fc.tuple(fc.oneof(...good.map(damagedText)), fc.constantFrom(...NUMBERINGS));
  return fuzz(inputs, 1000, async ([text, numbering]) => {
    const value = await unlessRefused(() => parseKeycode(text, numbering));
    if (value === undefined) return false;
    expect(value & 0xffff).toBe(value);
    expect(parseKeycode(formatKeycode(value, numbering), numbering)).toBe(value);
    return true;
  });
});

test("a damaged keycode of Vial's is refused, or has a name that means it", FUZZ, () => {
  const good = [
    'LT1(KC_BSPACE)',
    'LCTL(RALT(KC_1)) | 512',
    'MT(MOD_LCTL|2, (KC_A))',
    'M10',
    '0xc4f',
  ];
  const numbering = fc.constantFrom(...NUMBERINGS, OLD_VIAL_NUMBERING);
  const inputs = fc.tuple(fc.oneof(...good.map(damagedText)), numbering, numbering);
  return fuzz(inputs, 1000, async ([text, written, own]) => {
    const value = await unlessRefused(() => parseVialKeycode(text, written, own));
    if (value === undefined) return false;
    expect(value & 0xffff).toBe(value);
    const name = formatForVial(value, own, { layers: 32, macro: 256, custom: 256 });
    expect(parseVialKeycode(name, own, own)).toBe(value);
    return true;
  });
});

test("a damaged keycode of QMK's is refused, or has a name that means it", FUZZ, () => {
  const good = [
    'ANY(MT(MOD_LCTL | 2, KC_A))',
    'QK_KB + (1 << 3) % 010',
    '1 ? LT(1,KC_A) : ~0x7e01',
  ];
  return fuzz(fc.oneof(...good.map(damagedText)), 500, async (text) => {
    const value = await unlessRefused(() => parseQmkKeycode(text, 13));
    if (value === undefined) return false;
    expect(parseQmkKeycode(formatForQmk(value & 0xffff), 13)).toBe(value);
    return true;
  });
});

const SCRIPT = 'a\\{b{KC_LCTL,KC_C}{+KC_LSFT}x{-KC_LSFT}\n';

test.each([
  [{ numbering: 12, hasDelays: true }, `${SCRIPT}{250}`],
  [{ numbering: 9, hasDelays: false }, SCRIPT],
] as const)('a damaged macro for %j is refused, or types the same', FUZZ, (format, good) => {
  const inputs = fc.oneof(damagedText(good), damagedBytes(scriptToBytes(good, format)));
  return fuzz(inputs, 700, async (input) => {
    const isScript = typeof input === 'string';
    const bytes = isScript ? await unlessRefused(() => scriptToBytes(input, format)) : input;
    const script = bytes && bytesToScript(bytes, format);
    if (isScript && bytes) expect(script).toBeDefined();
    if (script === undefined) return false;
    // A zero would end the macro early.
    expect(bytes).not.toContain(0);
    // The virtual keyboard's player shares no code with the parser. Delays may be joined or split.
    const typed = (macro: Uint8Array) => {
      const events = playMacro(macro, format.hasDelays ? 'prefixed' : 'plain');
      const delays = events.filter((event) => event.endsWith('ms'));
      const delayMs = delays.reduce((sum, event) => sum + parseInt(event), 0);
      return { keys: events.filter((event) => !delays.includes(event)), delayMs };
    };
    expect(typed(scriptToBytes(script, format))).toEqual(typed(bytes!));
    return true;
  });
});

const keysOf = (keys: number[]) => keys.map((val, at) => ({ row: +(at > 2), col: at % 3, val }));

test.each<[string, () => Promise<{ pad: ReturnType<typeof driver>; good?: object }>]>([
  [
    'layout file',
    async () => ({
      pad: driver(await connect({ definition: padWithMenu(), layers: 2, macroCount: 4 })),
      good: JSON.parse(
        readFileSync(new URL('../fixtures/version-1.layout.json', import.meta.url), 'utf8'),
      ),
    }),
  ],
  [
    'Keychron export',
    async () => ({
      pad: driver(await connect({ layers: 1 })),
      good: {
        id: PAD_PRODUCT,
        keymap: [keysOf([4, 5, 6, 7, 8, 9])],
        knob: [{ left: 'KC_A', right: 5 }],
      },
    }),
  ],
  [
    'layout with actuation',
    async () => {
      const pad = driver(await connect({ layers: 1, macroCount: 1, config: { actuation: true } }));
      const good = JSON.parse((await pad.save()).text);
      const actions = Array(4).fill({ key: 'KC_A', points: [1, 0, 2, 3] });
      good.actuation.dks = [{ layer: 0, row: 0, col: 1, actuation: [1, 3, 3, 1], actions }];
      return { pad, good };
    },
  ],
])('a damaged %s loads as it reads, or leaves the keyboard untouched', FUZZ, async (_, start) => {
  const { pad, good } = await start();
  await fuzz(damagedFile(good), 150, async (text) => {
    const file = { fileName: 'a.json', text };
    const before = pad.keyboard.eeprom();
    if (!(await unlessRefused(() => pad.load(file)))) {
      expect(pad.keyboard.eeprom()).toEqual(before);
      return false;
    }
    const { layers, keymap, keywright }: any = parseJsonFile('a.json', text);
    const first = layers
      ? parseKeycode(layers[0][0], keywright?.numbering ?? 12)
      : keymap[0].find(({ row, col }: any) => row + col === 0).val;
    expect(pad.keyboard.keycodeAt(0, 0, 0)).toBe(first);
    expect((await pad.preview(file)).changes).toEqual([]);
    return true;
  });
  expect(pad.errors()).toEqual([]);
});

test(
  'a damaged .vil loads so that it can be saved, or leaves the keyboard untouched',
  FUZZ,
  async () => {
    const pad = driver(await connect(VIAL_PAD));
    await fuzz(damagedFile({ ...PAD_VIL, uid: -1 }), 100, async (text) => {
      const file = { fileName: 'a.vil', text };
      const before = pad.keyboard.eeprom();
      if (!(await unlessRefused(() => pad.load(file)))) {
        expect(pad.keyboard.eeprom()).toEqual(before);
        return false;
      }
      expect((await pad.preview(file)).changes).toEqual([]);
      const saved = await pad.client.call('layout.save', { keyboard: pad.id, format: 'vil' });
      expect(await pad.preview(saved)).toMatchObject({ changes: [], notes: [] });
      return true;
    });
    expect(pad.errors()).toEqual([]);
  },
);

test(
  'a damaged keymap.json loads and can be saved, or leaves the keyboard untouched',
  FUZZ,
  async () => {
    const pad = driver(
      await connect({ layers: 2, macroCount: 2, hosts: hostsOf(qmkFiles(QMK_PAD)).hosts }),
    );
    await fuzz(
      damagedFile({ ...PAD_KEYMAP, keycodes: [{ key: 'A', aliases: ['B'] }] }),
      100,
      async (text) => {
        const file = { fileName: 'keymap.json', text };
        const before = pad.keyboard.eeprom();
        if (!(await unlessRefused(() => pad.load(file)))) {
          expect(pad.keyboard.eeprom()).toEqual(before);
          return false;
        }
        expect((await pad.preview(file)).changes).toEqual([]);
        const saved = await pad.client.call('layout.save', { keyboard: pad.id, format: 'qmk' });
        expect((await pad.preview(saved)).changes.filter(({ part }) => part !== 'macros')).toEqual(
          [],
        );
        return true;
      },
    );
    expect(pad.errors()).toEqual([]);
  },
);

const CONFIG = { ...mediaConfig(), firmware: '1.0.5', tapDance: [{ name: 'A' }], actuation: true };

test('a damaged list of device configs is refused, or reads back the same', FUZZ, () =>
  fuzz(damagedFile([{ vendorId: '0x4B57', productId: '1', ...CONFIG }]), 500, async (text) => {
    const list = await unlessRefused(() => parseConfigList('a', parseJsonFile('a', text)));
    if (!list) return false;
    expect(list.configs.length + list.skipped.length).toBe((parseJsonFile('a', text) as []).length);
    expect(parseConfigList('b', list.configs)).toEqual({ configs: list.configs, skipped: [] });
    return true;
  }),
);

test('a damaged profile is refused by name, or gives the keyboard that it describes', FUZZ, () => {
  const folder = tempFolder();
  const path = join(folder, 'profile.json');
  writeFileSync(join(folder, 'pad.json'), fixtureSource());
  const good = { protocol: 12, layers: 2, macroCount: 4, macroBufferSize: 64, config: CONFIG };
  return fuzz(damagedFile(good), 200, async (text) => {
    writeFileSync(path, text.replace('{', '{"definition": "pad.json",'));
    const keyboard = await openProfile(path, new Resources()).catch((error: Error) => {
      expect(error.message.startsWith(path), error.message).toBe(true);
      expect(error.cause ?? error).not.toBeInstanceOf(TypeError);
      expect(error.cause ?? error).not.toBeInstanceOf(RangeError);
    });
    if (!keyboard) return false;
    const { protocol = 12 }: any = parseJsonFile(path, readFileSync(path, 'utf8'));
    expect(keyboard.answer(fromHex('01'))?.[2]).toBe(protocol & 0xff);
    return true;
  });
});
