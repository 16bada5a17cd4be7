import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { encoderCount } from '../../protocol/definitions/layout';
import { openFile } from '../../protocol/features/backups/open-file';
import { sourcesOf } from '../../protocol/features/backups/file-definition';
import { readWithQmkData } from '../../protocol/features/qmk-files';
import { namesOf } from '../../protocol/keycodes/names';
import { parseQmkKeycode } from '../../protocol/keycodes/qmk-expressions';
import { formatForQmk, macroKeyName } from '../../protocol/keycodes/qmk-names';
import { driver } from '../support/backups';
import { connect, definitionOf } from '../support/hub';
import { hostsOf } from '../support/qmk';
import { compileKey, compileKeymap } from '../support/qmk-compiler';
import { readSources, realDefinitionText } from '../support/real-definitions';
import { hasSharedData, sharedPath } from '../support/shared-data';

const read = (...path: string[]) => readFileSync(sharedPath(...path), 'utf8');
const linesOf = (...path: string[]) =>
  hasSharedData
    ? read(...path)
        .trim()
        .split(/\r?\n/)
    : [];
const cases = linesOf('qmk/keymaps/expected.jsonl').map((line) => JSON.parse(line));

describe.skipIf(!hasSharedData)("QMK's keymaps", () => {
  const api = new Map<string, string>();
  beforeAll(async () => {
    for (const [path, text] of await readSources(sharedPath('qmk/api.tar.gz'))) {
      api.set(`/v1/${path.replace(/^v1\//, '')}`, text);
    }
  });
  const infoOf = (folder: string) =>
    JSON.parse(api.get(`/v1/keyboards/${folder}/info.json`)!).keyboards;

  test.each(cases)(
    '$file loads, and is saved so that it compiles to the same keys',
    async (expected) => {
      const { file: fileName, keymap, macros = [], unknown = [] } = expected;
      const file = { fileName, text: read('qmk/keymaps', fileName) };
      const definition = definitionOf(await realDefinitionText(expected.definition));
      // Two definitions draw no knobs, so theirs are named as left out, and show only in the opened file.
      const encoders = (expected.encoders ?? []).slice(
        0,
        encoderCount(definition.definition.layouts),
      );
      const surplus = (expected.encoders ?? []).slice(encoders.length).map(() => 'surplus-encoder');
      const { hosts } = hostsOf(api);
      const pad = driver(await connect({ definition, hosts, protocol: 12, layers: keymap.length }));
      const { cols } = pad.keyboard.board;
      const places = infoOf(expected.keyboard)[expected.keyboard].layouts[
        expected.layout
      ].layout.map(({ matrix }: any) => matrix);

      const { notes } = await pad.load(file, unknown.length > 0);
      expect(notes.filter(({ code }) => code !== 'left-out').map(({ code }) => code)).toEqual(
        {
          'mightea-crkbd.json': ['qmk-keys-stay'],
        }[fileName as string] ?? surplus,
      );
      expect(
        notes
          .filter(({ code }) => code === 'left-out')
          .map(({ message }) => message)
          .sort(),
      ).toEqual(
        unknown
          .map(
            ({ layer, index, text }: any) =>
              `Left out: Layer ${layer}, key ${Math.floor(index / cols)},${index % cols}: "${text}"`,
          )
          .sort()
          .map((start: string) => expect.stringContaining(start)),
      );
      const zeroed = keymap.map((keys: number[]) => keys.map((key) => key ?? 0));
      const keyAt = (layer: number, at: number) =>
        pad.keyboard.keycodeAt(layer, Math.floor(at / cols), at % cols);
      expect(
        zeroed.map((keys: number[], layer: number) => keys.map((_, at) => keyAt(layer, at))),
      ).toEqual(zeroed);
      expect(
        encoders.map((layers: unknown[], encoder: number) =>
          layers.map((_, layer) =>
            [false, true].map((way) => pad.keyboard.encoderAt(layer, encoder, way)),
          ),
        ),
      ).toEqual(encoders);
      // The data has the text as the file spells it, and a German layout types that with other keys.
      const inGerman = (macro: number[]) => [
        ...Buffer.from(
          String.fromCharCode(...macro)
            .replace('Say "lazy"', 'Saz @layz@')
            .replace('C:\\', 'C>\x01\x02\xe6\x01\x01\x2d\x01\x03\xe6'),
          'latin1',
        ),
      ];
      const spelled = fileName === 'made-german-tada68.json' ? macros.map(inGerman) : macros;
      const bytes = spelled.flatMap((macro: number[]) => [...macro, 0]);
      expect([...pad.keyboard.macroBuffer()].slice(0, bytes.length + 1)).toEqual([...bytes, 0]);

      const { keyboard: qmkKeyboard, layout: qmkLayout } = JSON.parse(file.text);
      const input = { keyboard: pad.id, format: 'qmk', qmkKeyboard, qmkLayout } as const;
      const saved = await pad.client.call('layout.save', input);
      expect(JSON.parse(saved.text)).toMatchObject({
        keyboard: expected.keyboard,
        layout: expected.layout,
      });
      const compiled = compileKeymap(saved.text, infoOf(expected.keyboard));
      expect(compiled.layers).toEqual(
        zeroed.map((keys: number[]) => places.map(([row, col]: any) => keys[row * cols + col])),
      );
      expect(
        encoders.map((_: unknown, encoder: number) =>
          compiled.encoders!.map((layer) => layer[encoder]),
        ),
      ).toEqual(encoders);
      expect((await pad.preview(saved)).changes).toEqual([]);

      const hub = pad.hub as any;
      const sources = { ...sourcesOf(hub), connected: [] };
      const opened = await openFile(
        sources,
        fileName,
        await readWithQmkData(hub, fileName, file.text),
      );
      expect(opened.layout.keys).toEqual(zeroed);
      expect(opened.layout.encoders).toEqual(expected.encoders);
      const drawn = opened.board.definition.definition.layouts.keys.filter(({ row }) => row >= 0);
      expect(drawn.map(({ row, col }) => [row, col])).toEqual(places);
    },
    30_000,
  );

  test("each of QMK's names and forms is read as its compiler reads it", () => {
    const rows = [
      ...linesOf('keycodes/names.csv').slice(1),
      ...linesOf('keycodes/forms.csv').slice(1),
    ];
    const known = rows.flatMap((row) => {
      const [, text, value] = /^"?(.*?)"?(?:,\w*){4},(\w+)$/.exec(row) ?? [];
      return text ? [[text, Number(value)] as const] : [];
    });
    expect(known.length).toBeGreaterThan(1400);
    expect(known.filter(([text, value]) => parseQmkKeycode(text, 13) !== value)).toEqual([]);
  });

  test('every keycode is written so that it compiles to its number, and reads back', () => {
    // Modifiers and taps repeat with each basic key, so every seventh number of theirs will do.
    const values = [...Array(0x10000).keys()].filter(
      (value) => value < 0x100 || (value >= 0x5000 && value < 0x8000) || value % 7 === 0,
    );
    const wrong = values.filter((value) => {
      const text = formatForQmk(value);
      return compileKey(text) !== value || parseQmkKeycode(text, 13) !== value;
    });
    expect(wrong).toEqual([]);
  });

  test('every key that a macro names compiles there', () => {
    const keycodes = [...namesOf(13).byValue.keys()].flatMap((value) => macroKeyName(value) ?? []);
    const keymap = { keyboard: 'a', layout: 'L', keymap: 'k', layers: [] };
    const compile = (...macro: unknown[]) =>
      compileKeymap(JSON.stringify({ ...keymap, macros: [macro] }), {
        a: { layouts: { L: { layout: [] } } },
      });
    expect(keycodes).toEqual(expect.arrayContaining(['A', 'MS_RIGHT', 'MS_WH_UP', 'RGUI']));
    compile({ action: 'tap', keycodes });
    expect(() => compile({ action: 'tap', keycodes: ['MS_RGHT'] })).toThrow();
    expect(() => compile('what?', '?!')).toThrow();
    expect(() => compileKey('LT(1,RESET)')).toThrow();
  });

  test('every name of every language can be read', () => {
    const tables = [...api.keys()].flatMap(
      (path) => /keycodes_(\w+)_0\.0\.1/.exec(path)?.[1] ?? [],
    );
    expect(tables).toHaveLength(40);
    return Promise.all(
      tables.map(async (language) => {
        const names = new Map(await hostsOf(api).hosts.qmk.language(language));
        for (const name of names.keys())
          expect(parseQmkKeycode(name, 12, names)).toBeGreaterThan(0);
      }),
    );
  });

  test('the owner of a Corne or a Tada68 chooses, and a Lily58 needs no choice', async () => {
    async function save(path: string) {
      const definition = definitionOf(await realDefinitionText(path));
      const { client, id } = await connect({ definition, hosts: hostsOf(api).hosts, layers: 1 });
      return client.call('layout.save', { keyboard: id, format: 'qmk' });
    }
    await expect(save('v3/crkbd/crkbd.json')).rejects.toThrow('crkbd/r2g, crkbd/rev1.');
    await expect(save('v3/other/tada68/tada68.json')).rejects.toThrow('LAYOUT_65_ansi, LAYOUT_');
    expect((await save('v3/lily58/lily58.json')).text).toContain('"lily58/rev1"');
  });
});
