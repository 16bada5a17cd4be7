import { describe, expect, test } from 'vitest';
import { checkDefinition } from '../../definitions/check';
import { allKeys, choiceCounts, isWired, visibleKeys } from '../../definitions/layout';
import { createDemo, DESIGNS } from '.';
import { DEMOS } from './list';

describe.each(DEMOS)('$name', ({ id, name }) => {
  const keyboard = createDemo(id);
  const { definition } = keyboard.board.definition;
  const { layouts, matrix } = definition;

  test('its definition has nothing to warn of', () => {
    const source = { name, vendorId: '0x6B77', ...DESIGNS[id].source };
    expect(checkDefinition('demo.json', JSON.stringify(source))).toMatchObject({
      definition,
      warnings: id === 'vial' ? [{ code: 'read-as-vial' }] : [],
    });
  });

  test('every layer has a keycode for each switch under any option, and for nothing else', () => {
    const wired = new Set(
      allKeys(layouts)
        .filter((key) => isWired(key, matrix))
        .map(({ row, col }) => row * matrix.cols + col),
    );
    const expected = Array.from({ length: matrix.rows * matrix.cols }, (_, at) => wired.has(at));
    for (const layer of keyboard.board.factoryKeymap) expect(layer.map(Boolean)).toEqual(expected);
  });

  test('each knob does something both ways', () => {
    const turns = allKeys(layouts).flatMap(({ ei }) =>
      ei === undefined ? [] : [false, true].map((way) => keyboard.encoderAt(0, ei, way)),
    );
    expect(turns.filter(Boolean)).toHaveLength(
      {
        'seventy-five': 2,
        split: 0,
        macropad: 6,
        classic: 0,
        analog: 0,
        studio: 2,
        vial: 8,
        keychron: 2,
      }[id],
    );
  });
});

test('the demos cover old and new firmware', () => {
  const versions = DEMOS.map(({ id }) => createDemo(id).board).map(
    ({ protocol, definition }) => `${definition.version} ${protocol}`,
  );
  expect(versions).toEqual(['v3 12', 'v3 13', 'v3 12', 'v2 9', 'v3 12', 'v3 12', 'v2 9', 'v3 12']);
});

test('every option of the 75% fills the room of the keys that it replaces', () => {
  const { layouts } = createDemo('seventy-five').board.definition.definition;
  const covered = (choices: number[]) => {
    const quarters: string[] = [];
    for (const { x, y, w, h, x2 = 0, y2 = 0, w2 = w, h2 = h } of visibleKeys(layouts, choices)) {
      const own = new Set<string>();
      for (const [left, top, width, height] of [
        [x, y, w, h],
        [x + x2, y + y2, w2, h2],
      ] as const) {
        for (let dy = 0; dy < height; dy++) {
          for (let dx = 0; dx < width; dx += 0.25) own.add(`${left + dx},${top + dy}`);
        }
      }
      quarters.push(...own);
    }
    return quarters.sort();
  };
  expect(choiceCounts(layouts)).toEqual([2, 2, 2, 3]);
  expect(covered([1, 1, 1, 1])).toEqual(covered([]));
  expect(covered([0, 0, 0, 2])).toEqual(covered([]));
});
