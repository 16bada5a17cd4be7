import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { layerOf, padWithMenu, viaFile } from '../../../tests/support/backups';
import { vilFile } from '../../../tests/support/vil';
import { readDefinition } from '../../definitions/check';
import type { VersionedDefinition } from '../../definitions/types';
import { geometryOf } from '../../formats/layout-file/geometry';
import { readLayoutFile } from '../../formats/layout-file/read';
import { printLayoutFile } from '../../formats/layout-file/schema';
import { formatForStorage, NUMBERINGS } from '../../keycodes';
import { forVia } from '../for-via';
import { toVil } from '../vil/to-vil';
import { type OpenedLayout, openLayout } from './open';
import { toSavedAgain } from './save';

const open = (text: string, definition?: VersionedDefinition) =>
  openLayout('a.json', readLayoutFile('a.json', text), definition);
const saved = (opened: OpenedLayout) => printLayoutFile(forVia(toSavedAgain(opened).file).file);
const codes = ({ notes }: OpenedLayout) => notes.map(({ code }) => code);
const fixtureText = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const pad = () => readDefinition('pad.json', JSON.stringify(padWithMenu().definition));
const own = (keywright: object, members: object = {}) =>
  viaFile({
    keywright: { version: 1, numbering: 12, matrix: { rows: 2, cols: 3 }, ...keywright },
    ...members,
  }).text;

describe('opening and saving again loses nothing', () => {
  test.each(['version-1.layout.json', 'version-1-vial.layout.json'])('of %s', (name) => {
    const opened = open(fixtureText(name));
    expect(opened).toMatchObject({ shape: 'grid', notes: [], firstLoss: undefined });
    expect(JSON.parse(saved(opened))).toMatchObject(
      JSON.parse(fixtureText(name).replace('TD(1)', '0x5701')),
    );
  });

  test('of random files in every numbering, with lighting that no definition has', () => {
    let seed = 19;
    const below = (limit: number) => (seed = (seed * 48271) % 0x7fffffff) % limit;
    const list = <Item>(length: number, item: () => Item) => Array.from({ length }, item);
    for (let round = 0; round < 30; round++) {
      const numbering = NUMBERINGS[round % NUMBERINGS.length]!;
      const key = () => formatForStorage(below(3) ? below(0x100) : below(0x10000), numbering);
      const [rows, cols, layers] = [1 + below(4), 1 + below(6), 1 + below(5)];
      const { file } = forVia({
        name: 'Any',
        vendorProductId: 1 + below(0x7ffffff),
        macros: list(1 + below(20), () => ['', 'hi', '{KC_ENT}x'][below(3)]!),
        layers: list(layers, () => list(rows * cols, key)),
        encoders: list(1 + below(2), () => list(layers, (): [string, string] => [key(), key()])),
        keywright: {
          version: 1,
          numbering,
          matrix: { rows, cols },
          layoutOptions: list(1 + below(4), () => below(5)),
          settings: {
            values: { glow: { label: 'Glow', value: list(2, () => below(256)) } },
            unreadable: ['Speed'],
          },
          omitted: [],
          later: { kept: below(9) },
        },
      });
      const text = printLayoutFile(file);
      expect(JSON.parse(saved(open(text)))).toEqual(JSON.parse(text));
    }
  });

  test('of a .vil, by way of our format and without a definition', () => {
    const opened = open(vilFile().text);
    expect(opened.board).toMatchObject({
      vial: { protocol: 6, uid: 'f1e2d3c4b5a69789' },
      capabilities: { macroVariant: 'vial-wide', entries: { tapDances: 2, altRepeatKeys: 1 } },
    });
    const again = open(saved(opened));
    const { text } = toVil(toSavedAgain(again).file, again.board.definition.definition);
    expect(JSON.parse(text).layout_options).toBe(6);
    expect(open(text).layout).toEqual(opened.layout);
    expect(open(saved(opened), pad()).layout.layoutOptions).toEqual([1, 2]);
  });

  test('of a snapshot with a private macro, until that slot is filled', () => {
    const opened = open(own({ omittedMacros: [1] }, { macros: ['a', ''] }));
    expect(toSavedAgain(opened).file.keywright?.omittedMacros).toEqual([1]);
    const macros = { ...opened.layout.macros!, macros: [Uint8Array.of(97), Uint8Array.of(98)] };
    const edited = toSavedAgain(opened, { ...opened.layout, macros });
    expect(edited.file.keywright?.omittedMacros).toBeUndefined();
  });
});

test("a guessed matrix is not saved, since the keyboard's own may be another", () => {
  const opened = open(viaFile().text);
  expect(opened.shape).toBe('grid');
  expect(toSavedAgain(opened).file.keywright?.matrix).toBeUndefined();
});

test("a VIA file's numbering is one in which its numbers have no names", () => {
  expect(open(viaFile().text).board.numbering).toBe(12);
  const opened = open(viaFile({ layers: [layerOf('KC_A', '0x7C02')] }).text);
  expect(opened.board.numbering).not.toBe(12);
  expect(codes(opened)).toEqual(['numbering-assumed']);
});

test('a bad keycode costs its own key, and a file without a sound one is refused', () => {
  const opened = open(viaFile({ layers: [layerOf('KC_WAT', 'KC_B')] }).text);
  expect(opened.layout.keys).toEqual([[0, 5, 0, 0, 0, 0]]);
  expect(opened.firstLoss?.message).toContain('KC_WAT');
  expect(() => open(viaFile({ layers: [['KC_WAT']] }).text)).toThrow(/invalid data.*KC_WAT/);
});

test('a definition that does not fit, and a matrix that no keyboard has, are refused', () => {
  expect(() => open(viaFile({ layers: [['KC_A']] }).text, pad())).toThrow(/2 × 3 places/);
  expect(() => open(own({ matrix: { rows: 1e6, cols: 1e6 } }))).toThrow(/from 1 to 4096/);
});

describe('geometry', () => {
  test('gives the picture of the definition that it came from', () => {
    const opened = open(saved(open(own({}), pad())));
    const [got, { layouts }] = [opened.board.definition.definition, pad().definition];
    expect(opened.shape).toBe('geometry');
    expect(got.layouts).toMatchObject({ keys: layouts.keys, optionKeys: layouts.optionKeys });
    expect(geometryOf(got)).toEqual(geometryOf(pad().definition));
  });

  test('stays out of a file whose definition is published', () => {
    const published = { ...pad(), origin: 'catalog' };
    expect(saved(open(own({}), published))).not.toContain('geometry');
  });

  test.each([
    [{ keys: ['0,0 0 0 w=0'] }],
    [{ keys: ['0,0 0 1e9'] }],
    [{ keys: ['0,0 0 99999'] }],
    [{ keys: ['9,9 0 0'] }],
    [{ keys: ['0,0 0 0 __proto__=1'] }],
    [{ keys: ['0,0 0 0 option=-1,0'] }],
    [{ keys: [] }],
    [{ keys: ['0,0 0 0'], menus: [{ label: 'Mine', content: [] }] }],
    ['a picture'],
  ])('%j gives a grid, and says why', (geometry) => {
    const opened = open(own({ geometry }));
    expect([opened.shape, ...codes(opened)]).toEqual(['grid', 'geometry-unread']);
  });
});
