import { expect, test } from 'vitest';
import { hostOf } from '../../../protocol/host-layouts';
import {
  describeKeycode,
  keycodeCategories,
  type Numbering,
  NUMBERINGS,
} from '../../../protocol/keycodes';
import { keyboardShape } from './keyboard-shape';

function shapeOf(layout: string, numbering: Numbering = 12) {
  const host = hostOf(layout)?.legends;
  const context = { numbering, host, layerCount: 1, macroCount: 0, lightingModules: [] };
  const offered = keycodeCategories(context)[0]!.groups.flatMap(({ keys }) => keys);
  return keyboardShape({ context, describe: (value) => describeKeycode(value, context) }, offered);
}

const rowOf = (layout: string, row: number) =>
  shapeOf(layout)
    .filter(({ area }) => area!.startsWith(`${row} /`))
    .map(({ info, caption }) => caption ?? info.legend.label)
    .join(' ');

test("the keys lie where the computer's layout has them", () => {
  expect(rowOf('us', 5)).toMatch(/^Shift Z X C V B N M , \. \/ Shift ↑/);
  expect(rowOf('german', 5)).toMatch(/^Shift < Y X C/);
  expect(rowOf('french', 3)).toMatch(/^Tab A Z E R T Y/);
  expect(rowOf('japanese', 6)).toContain('無変換 Space 変換');
  expect(rowOf('korean', 6)).toContain('한자 Space 한/영');
});

test('in every shape and numbering, no keys overlap and the rows end together', () => {
  const shapes = [
    ...['uk', 'german', 'japanese', 'korean', 'brazilian_abnt2'].map((layout) => shapeOf(layout)),
    ...NUMBERINGS.map((numbering) => shapeOf('us', numbering)),
  ];
  for (const keys of shapes) {
    const cells = keys.flatMap(({ area }) => {
      const [row = 0, column = 0, height = 0, width = 0] = area!.match(/\d+/g)!.map(Number);
      return Array.from({ length: height * width }, (_, at) => {
        return `${row + Math.floor(at / width)},${column + (at % width)}`;
      });
    });
    expect(new Set(cells).size).toBe(cells.length);
    expect(cells.filter((cell) => /,(90|91)$/.test(cell))).toHaveLength(6);
    expect(new Set(keys.map(({ info }) => info.value)).size).toBe(keys.length);
  }
});
