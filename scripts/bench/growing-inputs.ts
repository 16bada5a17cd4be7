import { compress } from 'lzma1';
import assert from 'node:assert';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { indexGif } from '../../app/media/decode/gif-index';
import { openDatabase } from '../../daemon/store/database';
import { importCatalog } from '../../daemon/store/import-catalog';
import { assertFits } from '../../protocol/contract/channel';
import { COMMANDS } from '../../protocol/features/all';
import { readDefinition } from '../../protocol/definitions/check';
import { namesIn, parseShowIf } from '../../protocol/definitions/menus/show-if';
import { readUf2 } from '../../protocol/features/firmware/uf2';
import { parseConfigList } from '../../protocol/formats/device-config';
import { parseToFirstFault } from '../../protocol/formats/first-fault';
import { parseJsonFile } from '../../protocol/formats/json';
import { fromLauncher } from '../../protocol/formats/layout-file/launcher';
import { readLayoutFile } from '../../protocol/formats/layout-file/read';
import { isPictureCutOff } from '../../protocol/formats/media/cut-off';
import { pictureSizeOf } from '../../protocol/formats/media/picture-size';
import { createScreenFile, parseScreenFile } from '../../protocol/formats/screen-file';
import { encodeTabml, parseTabml } from '../../protocol/formats/tabml';
import { decodeText, MAX_FILE_BYTES } from '../../protocol/formats/text';
import { unpack } from '../../protocol/formats/xz/unpack';
import { parseKeycode } from '../../protocol/keycodes';
import { parseVialKeycode } from '../../protocol/keycodes/vial-expressions';
import { planLoad } from '../../protocol/layout/plan';
import { bytesToScript, scriptToBytes } from '../../protocol/macros';
import { packXz } from '../../protocol/virtual/vial/xz';
import { tempFolder } from '../../tests/support/cli';
import { definitionOf, fixtureSource } from '../../tests/support/hub-rig';
import { fixture, GIF, gifOf } from '../../tests/support/media';
import { control, menu } from '../../tests/support/menus';
import { padSource, tarOf } from '../../tests/support/mock-upstream';
import { FAMILY, mediaConfig, uf2 } from '../../tests/support/transfers';

export interface Parser {
  readonly name: string;
  /** The items of the large input: near a limit, where that is quick enough. */
  readonly count: number;
  /** How often to parse it, so that the time can be measured. */
  readonly repeats?: number;
  /** Makes an input of `count` items, and returns what parses it. A refusal throws. */
  prepare(count: number): (() => unknown) | Promise<() => unknown>;
}

const FORMAT = { numbering: 12, hasDelays: true } as const;
const SIDE = 64;

const list = <Item>(length: number, item: (at: number) => Item): Item[] =>
  Array.from({ length }, (_, at) => item(at));
const placeOf = (at: number) => ({ row: (at >> 6) % SIDE, col: at % SIDE });

function parsing<Input>(make: (count: number) => Input, parse: (input: Input) => unknown) {
  return (count: number) => {
    const input = make(count);
    return () => parse(input);
  };
}

const definitionWith = (fields: (count: number) => object) =>
  parsing(
    (count) => fixtureSource({ matrix: { rows: SIDE, cols: SIDE }, ...fields(count) }),
    (text) => readDefinition('a', text),
  );

export const PARSERS: readonly Parser[] = [
  {
    name: 'JSON with comments',
    count: 30_000,
    prepare: parsing(
      (count) => Buffer.from(`[${'{"é":\u00a0[1.5, null]}, // note\n'.repeat(count)}]`),
      (bytes) => parseJsonFile('a', decodeText('a', bytes)),
    ),
  },
  {
    name: 'Definition, keys and options',
    count: 8000,
    prepare: definitionWith((count) => {
      const key = (at: number) => `${Object.values(placeOf(at))}\n\n\n${at >> 5},${at % 2}`;
      const row = (y: number) => list(40, (x) => [{ c: `#${x}` }, key(y * 40 + x)]).flat();
      return {
        layouts: { labels: list(Math.ceil(count / 32), String), keymap: list(count / 40, row) },
      };
    }),
  },
  {
    name: 'vial.json',
    count: 8000,
    prepare: definitionWith((count) => {
      const key = (at: number) =>
        at % 8
          ? `${Object.values(placeOf(at))}\n\n\n${at >> 5},${at % 2}`
          : `${at >> 5},0${'\n'.repeat(9)}e`;
      const keymap = list(count / 40, (y) => list(40, (x) => key(y * 40 + x)));
      return { vial: {}, layouts: { labels: list(Math.ceil(count / 32), String), keymap } };
    }),
  },
  {
    name: 'XZ, stored and checked',
    count: 200_000,
    prepare: parsing(
      (count) => packXz(new Uint8Array(count).fill(32)),
      (packed) => unpack(packed, MAX_FILE_BYTES),
    ),
  },
  {
    name: 'LZMA',
    count: 20_000,
    prepare: parsing(
      (count) => compress(Buffer.from(JSON.stringify(list(count, placeOf))), 1),
      (packed) => unpack(packed, MAX_FILE_BYTES),
    ),
  },
  {
    name: 'Definition, menus',
    count: 8000,
    prepare: definitionWith((count) => {
      const range = (at: number) => control('range', [`a${at >> 1}`, 0, 1], { showIf: `{a${at}}` });
      return { menus: [menu(`date${' '.repeat(count * 10)}`, ...list(count, range))] };
    }),
  },
  {
    name: 'showIf',
    count: 900,
    repeats: 50,
    prepare: parsing(
      (count) => list(count, (at) => `{a${at}}`).join(' || '),
      (text) => {
        const parsed = parseShowIf(text);
        assert('expression' in parsed);
        return namesIn(parsed.expression);
      },
    ),
  },
  {
    name: 'Layout file and its keycodes',
    count: 30,
    prepare: parsing(
      (count) => {
        const layers = list(count, () => list(1024, (at) => `LT(${at % 16},KC_A)`));
        return JSON.stringify({ name: '', vendorProductId: 1, layers });
      },
      (text) => {
        const { format, file } = readLayoutFile('a', text);
        assert(format === 'via');
        return file.layers.flat().map((keycode = '') => parseKeycode(keycode, 12));
      },
    ),
  },
  {
    name: 'Keychron export',
    count: 4000,
    prepare: parsing(
      (count) => {
        const keymap = list(8, () => list(count, (at) => ({ ...placeOf(at), val: 4 })));
        return JSON.stringify({ id: 1, keymap });
      },
      (text) => {
        const { format, file } = readLayoutFile('a', text);
        assert(format === 'launcher');
        return fromLauncher('a', file, { rows: SIDE, cols: SIDE }, 12);
      },
    ),
  },
  {
    name: '.vil, keys and macros',
    count: 30,
    prepare(count) {
      const [rows, cols] = [16, SIDE];
      const layout = list(count, () => list(rows, () => list(cols, (at) => `LT${at % 16}(KC_A)`)));
      const macro = [list(count * 100, () => ['tap', 'LCTL(KC_C)', 4])];
      const text = JSON.stringify({ uid: 1, vial_protocol: 5, layout, macro });
      const board = {
        ...{ name: 'a', vendorId: 1, productId: 1, numbering: 12, layerCount: count },
        definition: definitionOf(fixtureSource({ matrix: { rows, cols } })),
        capabilities: {
          ...{ layoutOptions: false, macros: true, macroDelays: true, menus: false },
          macroVariant: 'vial-wide',
        },
      } as const;
      const current = {
        keys: list(count, () => list(rows * cols, () => 0)),
        macros: { count: 1, bufferBytes: 0xffff, macros: [new Uint8Array()], isDamaged: false },
      };
      return () => assert(!planLoad(board, current, 'a', readLayoutFile('a', text)).refusal);
    },
  },
  {
    name: "Vial's keycode expression",
    count: 30,
    repeats: 500,
    prepare: parsing(
      (count) => `${'C('.repeat(count)}KC_A${'|4)'.repeat(count)}`,
      (text) => parseVialKeycode(text, 9, 12),
    ),
  },
  {
    name: 'Device configs',
    count: 5000,
    prepare: parsing(
      (count) =>
        JSON.stringify(list(count, () => ({ vendorId: '1', productId: '2', ...mediaConfig() }))),
      (text) => parseConfigList('a', parseJsonFile('a', text)),
    ),
  },
  {
    name: 'Macro script',
    count: 10_000,
    prepare: parsing(
      (count) => 'text\\{{KC_LCTL,KC_C}{25}'.repeat(count),
      (script) => scriptToBytes(script, FORMAT),
    ),
  },
  {
    name: 'Macro bytes',
    count: 9000,
    repeats: 3,
    prepare: parsing(
      (count) => scriptToBytes(`${'a'.repeat(count)}{${'KC_A,'.repeat(count)}}`, FORMAT),
      (bytes) => assert(bytesToScript(bytes, FORMAT)),
    ),
  },
  {
    name: '.tabml',
    count: 200,
    repeats: 100,
    prepare: parsing(
      (count) =>
        encodeTabml({ rows: 16, cols: 16, fps: 1, frames: list(count, () => new Uint8Array(768)) }),
      (bytes) => parseTabml('a', bytes, { rows: 16, cols: 16 }),
    ),
  },
  {
    name: 'Screen file',
    count: 30_000,
    repeats: 10,
    prepare: parsing(
      (frameCount) => {
        const type = { label: '', type: 'video', format: 'ANIM', owidth: 32, oheight: 32 } as const;
        return createScreenFile({ type, frameCount }).bytes;
      },
      (bytes) => parseScreenFile('a', bytes),
    ),
  },
  {
    name: 'UF2',
    count: 32_000,
    repeats: 10,
    prepare: parsing((count) => uf2(FAMILY, count), readUf2),
  },
  {
    name: 'GIF index',
    count: 20_000,
    repeats: 5,
    prepare: parsing(
      (count) =>
        Uint8Array.from(
          gifOf(
            8,
            8,
            list(count, () => ({ color: GIF.red })),
          ),
        ).buffer,
      indexGif,
    ),
  },
  {
    name: 'JPEG header',
    count: 1_000_000,
    repeats: 3,
    prepare: parsing(
      (count) => {
        const [jpeg, comments] = [
          fixture('halves.jpg'),
          Buffer.from('fffe0002'.repeat(count), 'hex'),
        ];
        return Buffer.concat([jpeg.subarray(0, 2), comments, jpeg.subarray(2)]);
      },
      async (bytes) => assert(pictureSizeOf(bytes) && !isPictureCutOff(bytes, 'JPEG')),
    ),
  },
  {
    name: 'Catalog archive',
    count: 500,
    async prepare(count) {
      const folder = tempFolder();
      const files = Object.fromEntries(list(count, (at) => [`${at}.json`, padSource(at)]));
      writeFileSync(join(folder, 'a.tgz'), gzipSync(await tarOf(files)));
      return async () => {
        const { catalog, close } = await openDatabase(folder);
        await importCatalog(catalog, join(folder, 'a.tgz'), ({ message }) =>
          assert.fail(message),
        ).finally(close);
      };
    },
  },
  {
    name: 'Message',
    count: 100_000,
    prepare: parsing(
      (count) => JSON.stringify({ keyboard: 'a', keys: list(count, placeOf) }),
      (text) => {
        assertFits(text);
        assert(parseToFirstFault(COMMANDS.get('actuation.setAp')!.input, JSON.parse(text)).success);
      },
    ),
  },
];
