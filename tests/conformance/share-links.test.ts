import { describe, expect, test } from 'vitest';
import { allKeys, visibleKeys } from '../../protocol/definitions/layout';
import { MenuModel } from '../../protocol/definitions/menus/model';
import { geometryOf } from '../../protocol/formats/layout-file/geometry';
import { readLink } from '../../protocol/formats/share/link';
import { printHex } from '../../protocol/keycodes/forms';
import { entriesOf } from '../../protocol/layout/settings';
import { type BuiltDefinition, builtDefinitions } from '../support/real-definitions';
import { linkTo } from '../support/share';
import { hasSharedData } from '../support/shared-data';

let seed = 75;
const below = (limit: number) => (seed = (seed * 48271) % 0x7fffffff) % limit;
const list = <Item>(length: number, item: (at: number) => Item) =>
  Array.from({ length }, (_, at) => item(at));

function isSeventyFive({ built: { layouts } }: BuiltDefinition) {
  const count = visibleKeys(layouts, []).filter((key) => !key.d).length;
  return count >= 76 && count <= 89 && layouts.width < 18;
}

/** Four layers with a random key on every switch and knob, and a random value for each setting. */
function fullLayout({ version, built }: BuiltDefinition, key: () => number, keywright = {}) {
  const { name, vendorProductId, matrix, layouts } = built;
  const keys = allKeys(layouts);
  const wired = new Set(keys.map(({ row, col }) => row * matrix.cols + col));
  const settings = [...entriesOf(new MenuModel({ version, definition: built }))].map(
    ([id, { label, control }]) => [
      id,
      { label, value: control.type === 'color' ? [below(256), below(256)] : below(256) },
    ],
  );
  const knobs = new Set(keys.flatMap(({ ei }) => ei ?? [])).size;
  return {
    ...{ name, vendorProductId },
    layers: list(4, () =>
      list(matrix.rows * matrix.cols, (at) => printHex(wired.has(at) ? key() : 0)),
    ),
    encoders: list(knobs, () => list(4, () => list(2, () => printHex(key())))),
    keywright: {
      ...{ version: 1, numbering: 12, firmwareVersion: 1, matrix, omitted: ['macros'] },
      layoutOptions: layouts.labels?.map(() => below(2)),
      settings: { values: Object.fromEntries(settings), unreadable: [] },
      ...keywright,
    },
  };
}

describe.skipIf(!hasSharedData)("the catalog's 75% keyboards fit in 2,000 characters", () => {
  test('with any 16 bits on each key, which nothing can compress', () => {
    const boards = builtDefinitions().filter(isSeventyFive);
    expect(boards.length).toBeGreaterThan(150);
    const lengths = boards.map((board) => linkTo(fullLayout(board, () => below(0x10000))).length);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(1700);
  });

  test('with everyday keys and the shape that a draft needs, and read back the same', () => {
    const boards = builtDefinitions().filter(isSeventyFive);
    const largest = boards.filter(({ file }) => /satisfaction75|xd84|keychron\/q1\//.test(file));
    expect(largest.length).toBeGreaterThan(5);
    for (const board of largest) {
      const file = fullLayout(board, () => below(0xe8), { geometry: geometryOf(board.built) });
      const link = linkTo(file);
      expect(link.length, board.file).toBeLessThanOrEqual(2000);
      expect(readLink('link', link)).toMatchObject(JSON.parse(JSON.stringify(file)));
    }
  });
});
