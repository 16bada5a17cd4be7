import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  convertKeycode,
  decodeKeycode,
  formatForVia,
  formatKeycode,
  numberingForProtocol,
  NUMBERINGS,
  parseKeycode,
  type Numbering,
} from '../../protocol/keycodes';
import { toProblem } from '../../protocol/problem';
import { hasSharedData, sharedPath } from '../support/shared-data';

/** The cells of one numbering that are not empty, by the first column. */
function column(file: string, numbering: Numbering): Map<string, string> {
  const [header, ...rows]: string[][] = parse(readFileSync(sharedPath('keycodes', file)));
  const index = header!.indexOf(`protocol${numbering}`);
  return new Map(rows.filter((row) => row[index]).map((row) => [row[0]!, row[index]!]));
}

const numbers = (file: string, numbering: Numbering) =>
  new Map([...column(file, numbering)].map(([name, cell]) => [name, Number(cell)]));

function read(text: string, numbering: Numbering): number | string {
  try {
    return parseKeycode(text, numbering);
  } catch (error) {
    return toProblem(error).code;
  }
}

const ALL_VALUES = Array.from({ length: 0x10000 }, (_, value) => value);

/** VIA has numbers of its own for these names, which are not the firmware's. */
const viaMisreads = (name: string, numbering: Numbering) =>
  (numbering >= 12 && name.startsWith('MI_')) || (numbering === 13 && name.startsWith('OUT_'));

describe.skipIf(!hasSharedData).each(NUMBERINGS)('numbering %i', (numbering) => {
  test.each(['names.csv', 'via-names.csv', 'forms.csv'])('%s parses in any case', (file) => {
    const expected = [...numbers(file, numbering)];
    expect(expected.length).toBeGreaterThan(50);
    const wrong = expected.filter(([text, value]) =>
      [text, text.toLowerCase(), text.toUpperCase()].some(
        (each) => read(each, numbering) !== value,
      ),
    );
    expect(wrong).toEqual([]);
  });

  test("another release's name is read as its twin here, or is said to be missing", () => {
    const named = (of: Numbering) => [...numbers('names.csv', of), ...numbers('via-names.csv', of)];
    const here = new Map(named(numbering));
    const wrong = NUMBERINGS.flatMap((other) => {
      // Macro names under 11 are two off, and FC_* shares its numbers with other keys.
      const there = named(other).filter(([name]) => !/^(MC_|QK_MACRO_|FC_)/.test(name));
      return there.filter(([name, value]) => {
        if (here.has(name)) return false;
        const result = read(name, numbering);
        const twins = there.filter(([twin, same]) => same === value && here.has(twin));
        if (twins.length === 0) return result === 'unknown-keycode';
        return !twins.some(([twin]) => here.get(twin) === result);
      });
    });
    expect(wrong.map(([name]) => name)).toEqual([]);
  });

  test('no plain key has a number that neither QMK nor VIA gives it', () => {
    const known = new Set(
      ['names.csv', 'via-names.csv'].flatMap((file) => [...numbers(file, numbering).values()]),
    );
    const extra = ALL_VALUES.filter(
      (value) => decodeKeycode(value, numbering).kind === 'plain' && !known.has(value),
    );
    // Old releases name the swap-hands commands only in builds that have the feature.
    const hidden = numbering <= 10 ? /^SH_/ : /^OUT_BT$/;
    const names = extra.map((value) => formatKeycode(value, numbering));
    expect(names.filter((name) => !hidden.test(name))).toEqual([]);
  });

  test('every number that QMK names is printed by name', () => {
    const unnamed = [...numbers('names.csv', numbering)].filter(
      ([name, value]) =>
        formatKeycode(value, numbering).startsWith('0x') &&
        !(numbering === 11 && /^(MC|QK_MACRO)_/.test(name)),
    );
    expect(unnamed).toEqual([]);
  });

  test('VIA is given each name that it reads rightly, and no other', () => {
    const via = numbers('via-names.csv', numbering);
    if (numbering === 13) {
      // There it takes QMK's UG_* in place of RGB_*.
      for (const name of [...via.keys()]) if (name.startsWith('RGB_')) via.delete(name);
      for (const [name, value] of numbers('names.csv', 13)) {
        if (name.startsWith('UG_')) via.set(name, value);
      }
    }
    const readable = (name: string) => via.has(name) && !viaMisreads(name, numbering);
    const missed = [...via].filter(
      ([name, value]) => readable(name) && via.get(formatForVia(value, numbering).text) !== value,
    );
    expect(missed).toEqual([]);

    const syntax =
      /^(MT|LT|LM|TO|MO|DF|TG|OSL|OSM|TT|MACRO|CUSTOM|HYPR|[CSAG]|(MOD_[LR]|R)(CTL|SFT|ALT|GUI)|\d+)$/;
    const unreadable = ALL_VALUES.map((value) => formatForVia(value, numbering)).filter(
      ({ text, named }) =>
        named && text.match(/\w+/g)!.some((word) => !syntax.test(word) && !readable(word)),
    );
    expect(unreadable).toEqual([]);
  });

  test("each form stays inside QMK's range", () => {
    const ranges = column('ranges.csv', numbering);
    const rangeOf: Record<string, string> = {
      modified: 'QK_MODS',
      'mod-tap': 'QK_MOD_TAP',
      'layer-tap': 'QK_LAYER_TAP',
      'layer-mod': 'QK_LAYER_MOD',
      'one-shot-mod': 'QK_ONE_SHOT_MOD',
      'swap-hands': 'QK_SWAP_HANDS',
      'tap-dance': 'QK_TAP_DANCE',
      TO: 'QK_TO',
      MO: 'QK_MOMENTARY',
      DF: 'QK_DEF_LAYER',
      TG: 'QK_TOGGLE_LAYER',
      OSL: 'QK_ONE_SHOT_LAYER',
      TT: 'QK_LAYER_TAP_TOGGLE',
      PDF: 'QK_PERSISTENT_DEF_LAYER',
      ...(numbering >= 11 && { macro: 'QK_MACRO', custom: numbering > 11 ? 'QK_KB' : 'QK_USER' }),
    };
    const outside = ALL_VALUES.filter((value) => {
      const parts = decodeKeycode(value, numbering);
      const range = rangeOf[parts.kind === 'layer-action' ? parts.action : parts.kind];
      if (!range) return false;
      const [first, last] = ranges.get(range)!.split('-').map(Number);
      return value < first! || value > last!;
    });
    expect(outside).toEqual([]);
  });

  test('sample expressions convert to what QMK makes of them elsewhere', () => {
    const here = numbers('forms.csv', numbering);
    const wrong = NUMBERINGS.flatMap((to) =>
      [...numbers('forms.csv', to)].filter(
        ([text, value]) =>
          here.has(text) && convertKeycode(here.get(text)!, numbering, to) !== value,
      ),
    );
    expect(wrong).toEqual([]);
  });
});

describe.skipIf(!hasSharedData)('published layout files', () => {
  test('every keycode is read to the value that loading must leave', () => {
    const lines = readFileSync(sharedPath('layouts/expected.jsonl'), 'utf8').trim().split('\n');
    expect(lines.length).toBeGreaterThan(0);
    for (const { file, protocol, keymap } of lines.map((line) => JSON.parse(line))) {
      const { layers } = JSON.parse(readFileSync(sharedPath('layouts', file), 'utf8'));
      const values = layers
        .flat()
        .map((text: string) => read(text, numberingForProtocol(protocol)));
      expect(values, file).toEqual(keymap.flat());
    }
  });
});
