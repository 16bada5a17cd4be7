import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { driver, writeIds } from '../support/backups';
import { connect, definitionOf } from '../support/hub';
import { realDefinitionText } from '../support/real-definitions';
import { hasSharedData, sharedPath } from '../support/shared-data';

const read = (...path: string[]) => readFileSync(sharedPath(...path), 'utf8');
const layout = (fileName: string) => ({ fileName, text: read('layouts', fileName) });
const definitionAt = async (path: string) =>
  definitionOf(
    path.startsWith('definitions/') ? read('layouts', path) : await realDefinitionText(path),
  );

const cases = hasSharedData
  ? read('layouts', 'expected.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  : [];

const VIA_FORMS =
  /^(MT|LT|LM|TO|MO|DF|TG|OSL|OSM|TT|MACRO|CUSTOM|MOD_\w+|\d+|[CSAG]|HYPR|[LR](CTL|SFT|ALT|GUI))$/;

describe.skipIf(!hasSharedData)('layouts that owners published', () => {
  test.each(cases)(
    '$file loads, and is saved in words that VIA knows',
    async (expected) => {
      const { file, protocol, macroCount, keymap, encoders } = expected;
      const definition = await definitionAt(expected.definition);
      const options = { definition, protocol, macroCount, layers: keymap.length };
      const { load, save, keyboard } = driver(await connect(options));
      const { notes } = await load(layout(file));
      expect(notes.map(({ code }) => code)).not.toContain('other-name');
      const { cols } = keyboard.board;
      const keyAt = (layer: number, at: number) =>
        keyboard.keycodeAt(layer, Math.floor(at / cols), at % cols);
      expect(
        keymap.map((keys: number[], layer: number) => keys.map((_, at) => keyAt(layer, at))),
      ).toEqual(keymap);
      expect(
        encoders.map((layers: unknown[], encoder: number) =>
          layers.map((_, layer) =>
            [false, true].map((way) => keyboard.encoderAt(layer, encoder, way)),
          ),
        ),
      ).toEqual(encoders);

      const saved = await save();
      const { layers, macros } = JSON.parse(saved.text);
      const known = new Set(read('keycodes', 'via-names.csv').match(/\w+/g));
      const words = new Set<string>(layers.flat().join(' ').match(/\w+/g));
      expect([...words].filter((word) => !known.has(word) && !VIA_FORMS.test(word))).toEqual([]);
      expect(macros.map(Boolean)).toEqual(JSON.parse(layout(file).text).macros.map(Boolean));
      keyboard.clearRequests();
      await load(saved);
      await load(layout(file));
      expect(writeIds(keyboard)).toEqual([]);
    },
    30_000,
  );

  test('a Keychron Launcher export loads', async () => {
    const definition = await definitionAt('definitions/mnul-keychron-v5-max-ansi-encoder.json');
    const { load, keyboard } = driver(await connect({ definition }));
    const file = layout('keychron-launcher-v5-max.json');
    const { notes } = await load(file);
    for (const [layer, keys] of JSON.parse(file.text).keymap.entries()) {
      const inside = keys.filter(({ row }: any) => row < 6);
      expect(inside.map(({ row, col }: any) => keyboard.keycodeAt(layer, row, col))).toEqual(
        inside.map(({ val }: any) => val),
      );
    }
    expect([false, true].map((way) => keyboard.encoderAt(0, 0, way))).toEqual([0xaa, 0xa9]);
    expect(notes.map(({ code }) => code)).toEqual(['launcher-import', 'launcher-outside']);
  });
});
