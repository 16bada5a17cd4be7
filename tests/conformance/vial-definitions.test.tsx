import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { renderToStaticMarkup } from 'react-dom/server';
import { beforeAll, describe, expect, test } from 'vitest';
import { Keyboard2D } from '../../app/keyboard/Keyboard2D';
import { keyId } from '../../app/keyboard/model';
import { checkDefinition, readVialDefinition } from '../../protocol/definitions/check';
import { Findings } from '../../protocol/definitions/findings';
import { allKeys, encoderCount, visibleKeys } from '../../protocol/definitions/layout';
import type { Definition, Key } from '../../protocol/definitions/types';
import { wiredCaps } from '../../protocol/definitions/vial/keys';
import type { LayoutFile } from '../../protocol/formats/layout-file/schema';
import { toVil } from '../../protocol/layout/vil/to-vil';
import { connect } from '../support/hub';
import { readSources } from '../support/real-definitions';
import { hasSharedData, sharedPath } from '../support/shared-data';

type Drawn = Record<string, number> & { option?: number[]; decal?: boolean };

interface Sample {
  readonly file: string;
  readonly rows: number;
  readonly cols: number;
  readonly keys: Drawn[];
  readonly encoders: Drawn[];
  readonly text: string;
  readonly definition: Definition;
}

const naming = { name: 'Unnamed', vendorProductId: 1 };
/** The data has six decimal places. */
const rounded = (value = 0) => Number(value.toFixed(6)) + 0;

function shapeOf(key: Partial<Record<string, number>>) {
  const { x, y, w, h, r, rx, ry, x2, y2, w2 = w, h2 = h } = key;
  return [x, y, w, h, r, rx, ry, x2, y2, w2, h2].map(rounded);
}

describe.skipIf(!hasSharedData)("Vial's real definitions", () => {
  let samples: Sample[];

  beforeAll(async () => {
    const texts = await readSources(sharedPath('vial', 'definitions.tar.gz'));
    const lines = String(gunzipSync(readFileSync(sharedPath('vial', 'geometry.jsonl.gz'))));
    samples = lines
      .trim()
      .split('\n')
      .map((line) => {
        const expected = JSON.parse(line);
        const text = texts.get(expected.file.replace(/^[^/]+\//, ''))!;
        return { ...expected, text, ...readVialDefinition(expected.file, text, naming) };
      });
  });

  test("a saved .vil has -1 only where Vial's program has no key, and no encoder more", () => {
    for (const { file, rows, cols, keys, encoders, definition } of samples) {
      const saved: LayoutFile = {
        ...naming,
        layers: [Array(rows * cols).fill('KC_NO')],
        encoders: Array(encoderCount(definition.layouts)).fill([['KC_NO', 'KC_NO']]),
        keywright: { version: 1, numbering: 12, matrix: { rows, cols } },
      };
      const vil = JSON.parse(toVil(saved, definition).text);
      const lost = keys.filter(({ row, col }) => vil.layout[0][row!]?.[col!] === -1);
      expect(lost, file).toEqual([]);
      const written = vil.encoder_layout[0].flatMap(([left]: unknown[], index: number) =>
        left === -1 ? [] : index,
      );
      expect(new Set(written), file).toEqual(new Set(encoders.map(({ index }) => index)));
      expect(vil.layout_options === -1, file).toBe(!definition.layouts.labels?.length);
    }
  });

  test("each key and encoder is where Vial's program has it", () => {
    expect(samples).toHaveLength(549);
    for (const { file, text, rows, cols, keys, encoders, definition } of samples) {
      expect(definition.matrix, file).toEqual({ rows, cols });
      const caps = wiredCaps(JSON.parse(text).layouts.keymap, { rows, cols }, new Findings(file));
      const found = caps
        .toSorted((a, b) => Number('ei' in a.wiring) - Number('ei' in b.wiring))
        .map(({ shape, isDecal, wiring: { row, col, ei, clockwise, option } }) => [
          // The data gives a decal without a legend the position 0,0.
          ei === undefined ? [Math.max(row, 0), Math.max(col, 0)] : [ei, clockwise],
          [option, isDecal, shapeOf(shape)],
        ]);
      const expected = [...keys, ...encoders].map((key) => [
        'index' in key ? [key.index, key.direction !== 0] : [key.row, key.col],
        [key.option, key.decal ?? false, shapeOf(key)],
      ]);
      expect(JSON.stringify(found), file).toBe(JSON.stringify(expected));
      expect(allKeys(definition.layouts), file).toHaveLength(expected.length);
      const count = Math.max(0, ...encoders.map(({ index }) => index! + 1));
      expect(encoderCount(definition.layouts), file).toBe(count);
    }
  });

  test('the first choices are drawn with a button for each key and each turn', () => {
    const face = (key: Key) => ({ label: 'A', name: keyId(key) });
    for (const { file, keys, encoders, definition } of samples) {
      const shown = visibleKeys(definition.layouts, []);
      const markup = renderToStaticMarkup(<Keyboard2D keys={shown} label="Board" face={face} />);
      expect(markup, file).not.toMatch(/NaN|Infinity|undefined/);
      const expected = [...keys, ...encoders].filter((key) => !key.decal && !key.option?.[1]);
      expect(markup.match(/<button /g)?.length, file).toBe(expected.length);
    }
  });

  test('the checker takes each, and its built form reads as the same', () => {
    for (const { file, text, definition } of samples) {
      const { layouts } = definition;
      expect(checkDefinition(file, text), file).toMatchObject({ ok: true });
      const again = checkDefinition('draft.json', JSON.stringify(definition));
      expect(again.ok && allKeys(again.definition.layouts).length, file).toBe(
        allKeys(layouts).length,
      );
    }
  });

  test("the packed definition in a transcript of Vial's own firmware is read over the wire", async () => {
    const transcript = readFileSync(sharedPath('firmware', 'vial-6.txt'), 'utf8');
    const replyTo = (request: string) =>
      [...transcript.matchAll(new RegExp(`^> ${request}.*\\n< (.*)`, 'gm'))].map(([, hex]) =>
        Buffer.concat([Buffer.from(hex!.replaceAll(' ', ''), 'hex')], 32),
      );
    const size = replyTo('fe ?01')[0]!.readUInt32LE();
    const definition = Buffer.concat(replyTo('fe ?02'), size);
    const board = readFileSync(sharedPath('firmware', 'vial-board.json'));
    const expected = readVialDefinition('vial-board.json', board, naming);
    const rig = await connect({
      bare: true,
      definition: expected,
      vial: { protocol: 6, definition },
    });
    expect(rig.state().definition.definition).toEqual(expected.definition);
  });
});
