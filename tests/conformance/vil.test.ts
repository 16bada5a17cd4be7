import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { OLD_VIAL_NUMBERING } from '../../protocol/keycodes';
import { parseVialKeycode } from '../../protocol/keycodes/vial-expressions';
import { formatForVial } from '../../protocol/keycodes/vial-names';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { driver } from '../support/backups';
import { connect, fixture } from '../support/hub';
import { hasSharedData, sharedPath } from '../support/shared-data';
import { vialWrites } from '../support/vil';

const read = (...path: string[]) => readFileSync(sharedPath(...path), 'utf8');

type Column = 'vial5' | 'vial6';
const NUMBERING = { vial5: OLD_VIAL_NUMBERING, vial6: 12 } as const;

const rows: Record<'name' | 'written' | Column, string>[] = hasSharedData
  ? parse(read('keycodes', 'vial-names.csv'), { columns: true })
  : [];
const cases = hasSharedData
  ? read('vial', 'layouts', 'expected.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  : [];

/** The rows that every release of Vial's program reads right. */
const safeRows = new Map(
  rows
    .filter(({ name, written, vial5 }) => written === 'yes' && vial5 && !/^QK_/.test(name))
    .map((row) => [row.name, row]),
);

interface Sizes {
  layers: number;
  macro: number;
  custom: number;
}

/** Reads a keycode by the table alone, and throws where Vial's program might make it 0. */
function readAsVial(text: string, column: Column, sizes: Sizes): number {
  if (/^0x[\da-f]{1,4}$/.test(text)) return Number(text);
  const [, kind, index] = /^(M|USER|LT|(?:MO|DF|TG|TT|OSL|TO)\()(\d+)/.exec(text) ?? [];
  const size = kind === 'M' ? sizes.macro : kind === 'USER' ? sizes.custom : sizes.layers;
  if (kind && Number(index) >= size) throw new Error(`${text} is beyond the keyboard`);
  const [, outer, inner] = /^(\w+)\((KC_\w+)\)$/.exec(text) ?? [];
  const row = safeRows.get(outer ? `${outer}(kc)` : text);
  if (!row) throw new Error(`Vial's program may not know ${text}`);
  return Number(row[column]) | (inner ? readAsVial(inner, column, sizes) : 0);
}

describe.skipIf(!hasSharedData).each(['vial5', 'vial6'] as const)('names in %s', (column) => {
  const numbering = NUMBERING[column];
  const sizes = { layers: 32, macro: 128, custom: 64 };

  test('each one has its number, whichever protocol the file is from', () => {
    const wrong = rows.filter((row) => {
      if (!row[column]) return false;
      // Here the table has a mistake of Vial's program.
      const isMistake = row.name === 'QK_CLEAR_EEPROM' && column === 'vial5';
      const value = isMistake ? 0x5cde : Number(row[column]);
      return Object.values(NUMBERING).some(
        (written) =>
          parseVialKeycode(row.name, written, numbering) !== value ||
          (row.name.endsWith('(kc)') &&
            parseVialKeycode(row.name.replace('kc', 'KC_Z'), written, numbering) !== value + 0x1d),
      );
    });
    expect(rows.length).toBeGreaterThan(1300);
    expect(wrong).toEqual([]);
  });

  test('one without a number is refused, unless QMK itself had the key', () => {
    const taken = rows.filter(({ name, [column]: number }) => {
      try {
        return !number && parseVialKeycode(name, numbering, numbering) >= 0;
      } catch {
        return false;
      }
    });
    expect(taken.map(({ name }) => name)).toEqual(
      column === 'vial5' ? ['QK_REBOOT', 'MAGIC_TOGGLE_GUI', 'QK_CAPS_WORD_TOGGLE'] : [],
    );
  });

  test("the other protocol's number is converted", () => {
    const other = column === 'vial5' ? 'vial6' : 'vial5';
    const wrong = [...safeRows.values()].filter(
      (row) => parseVialKeycode(row[other], NUMBERING[other], numbering) !== Number(row[column]),
    );
    expect(wrong).toEqual([]);
  });

  test('each safe name is written, and every keycode is read back by the table', () => {
    const write = (value: number) => formatForVial(value, numbering, sizes);
    const unused = [...safeRows.values()].filter(
      (row) => write(Number(row[column])) !== row.name.replace('(kc)', '(KC_NO)'),
    );
    expect(unused).toEqual([]);
    const values = Array.from({ length: 0x8100 }, (_, value) => value);
    expect(values.filter((value) => readAsVial(write(value), column, sizes) !== value)).toEqual([]);
  });
});

const KINDS = ['tapDances', 'combos', 'keyOverrides', 'altRepeatKeys'] as const;
const WORDS = { tapDances: 5, combos: 5, keyOverrides: 3, altRepeatKeys: 2 };
const CUSTOM_KEYS = 20;

/** A keyboard with the file's sizes, which has a key wherever the file has one. */
function keyboardFor(expected: any) {
  const { protocol, rows, cols, keymap, encoders, macros, layoutOptions } = expected;
  const keys = keymap[0].flatMap((keycode: number, at: number) =>
    keycode < 0 ? [] : `${Math.floor(at / cols)},${at % cols}`,
  );
  const knobs = encoders[0].map((_: unknown, at: number) => `${'\n'.repeat(9)}e${at}`);
  const labels = layoutOptions === null ? undefined : [...'abcdefgh'];
  const options = (labels ?? []).flatMap((_, at) =>
    [0, 1].map((on) => `${keys[0]}\n\n\n${at},${on}`),
  );
  const customKeycodes = Array.from({ length: CUSTOM_KEYS }, (_, at) => ({ name: `U${at}` }));
  const layouts = { labels, keymap: [keys, knobs, options] };
  return {
    definition: fixture({ matrix: { rows, cols }, layouts, customKeycodes }),
    layers: keymap.length,
    macroCount: macros.length,
    protocol: 9,
    vial:
      protocol < 0
        ? undefined
        : {
            protocol,
            uid: BigInt(expected.uid),
            settings: Object.keys(expected.settings).map(Number),
            ...Object.fromEntries(KINDS.map((kind) => [kind, expected[kind].length])),
          },
  };
}

/** What the keyboard's memory holds, in the shape of `expected`. */
function contentsOf(keyboard: VirtualKeyboard, expected: any) {
  const { cols } = keyboard.board;
  const recordOf = (kind: (typeof KINDS)[number], index: number) => {
    const bytes = Buffer.from(keyboard.vial!.entries.record(kind, index));
    const words = Array.from({ length: WORDS[kind] }, (_, at) => bytes.readUInt16LE(2 * at));
    return [...words, ...bytes.subarray(2 * WORDS[kind])];
  };
  const buffer = Buffer.from(keyboard.macroBuffer()).toString('latin1').split('\0');
  const options = keyboard.answer(Uint8Array.from({ length: 32 }, (_, at) => (at < 2 ? 2 : 0)))!;
  return {
    ...expected,
    keymap: expected.keymap.map((keys: number[], layer: number) =>
      keys.map((wanted, at) => {
        const found = keyboard.keycodeAt(layer, Math.floor(at / cols), at % cols);
        return wanted < 0 && found === 0 ? -1 : found;
      }),
    ),
    encoders: expected.encoders.map((knobs: unknown[], layer: number) =>
      knobs.map((_, at) => [false, true].map((way) => keyboard.encoderAt(layer, at, way))),
    ),
    layoutOptions: expected.layoutOptions === null ? null : options[5],
    macros: expected.macros.map((_: string, at: number) =>
      Buffer.from(buffer[at]!, 'latin1').toString('hex'),
    ),
    ...Object.fromEntries(
      KINDS.map((kind) => [
        kind,
        expected[kind].map((_: unknown, at: number) => recordOf(kind, at)),
      ]),
    ),
    settings: Object.fromEntries(
      Object.keys(expected.settings).map((id) => [id, keyboard.vial!.settings.valueOf(Number(id))]),
    ),
  };
}

/** What Vial's program would write for our file, in the shape of `expected`. It shares no code with ours. */
function openAsVial(text: string, expected: any) {
  const file = JSON.parse(text);
  const column = file.vial_protocol === 6 ? 'vial6' : 'vial5';
  const sizes = {
    layers: expected.keymap.length,
    macro: expected.macros.length,
    custom: CUSTOM_KEYS,
  };
  const value = (given: string | number) =>
    typeof given === 'string' ? readAsVial(given, column, sizes) : given;
  const bytesOf = ([kind, ...rest]: any[]): number[] => {
    if (kind === 'text') return [...Buffer.from(rest[0])];
    if (kind === 'delay') return [1, 4, (rest[0] % 255) + 1, Math.floor(rest[0] / 255) + 1];
    const action = ['tap', 'down', 'up'].indexOf(kind) + 1;
    return rest.map(value).flatMap((key) => {
      const stored = key % 256 === 0 ? 0xff00 | (key >> 8) : key;
      return key < 256 ? [1, action, key] : [1, action + 4, stored % 256, stored >> 8];
    });
  };
  const objects = (list: any[], names: string) =>
    list.map((entry) => names.split(' ').map((name) => value(entry[name])));
  return {
    ...expected,
    protocol: file.vial_protocol,
    uid: /"uid": (-?\d+),/.exec(text)?.[1],
    rows: file.layout[0].length,
    cols: file.layout[0][0].length,
    keymap: file.layout.map((layer: any[]) => layer.flat().map(value)),
    encoders: file.encoder_layout.map((layer: any[]) => layer.map((pair) => pair.map(value))),
    layoutOptions: file.layout_options === -1 ? null : file.layout_options,
    macros: file.macro.map((actions: any[]) =>
      Buffer.from(actions.flatMap(bytesOf)).toString('hex'),
    ),
    tapDances: file.tap_dance.map((entry: any[]) => entry.map(value)),
    combos: file.combo.map((entry: any[]) => entry.map(value)),
    keyOverrides: objects(
      file.key_override,
      'trigger replacement layers trigger_mods negative_mod_mask suppressed_mods options',
    ),
    altRepeatKeys: objects(file.alt_repeat_key, 'keycode alt_keycode allowed_mods options'),
    settings: file.settings,
  };
}

describe.skipIf(!hasSharedData)('.vil files that owners published', () => {
  test('there are 14', () => expect(cases).toHaveLength(14));

  test.each(cases)(
    '$file loads byte for byte, and is saved so that Vial and Keywright load the same',
    async (expected) => {
      const file = { fileName: expected.file, text: read('vial', 'layouts', expected.file) };
      const { load, client, id, keyboard } = driver(await connect(keyboardFor(expected)));
      await load(file);
      expect(contentsOf(keyboard, expected)).toEqual(expected);
      keyboard.clearRequests();
      await load(file);
      expect(vialWrites(keyboard)).toEqual([]);

      const saved = await client.call('layout.save', { keyboard: id, format: 'vil' });
      expect(saved.warnings).toEqual([]);
      expect(openAsVial(saved.text, expected)).toEqual(expected);
      const fresh = driver(await connect(keyboardFor(expected)));
      await fresh.load(saved);
      expect(contentsOf(fresh.keyboard, expected)).toEqual(expected);
    },
    60_000,
  );
});
