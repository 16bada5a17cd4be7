import { expect, test } from 'vitest';
import { systemLayers } from '../../protocol/layout/systems/layers';
import { fromVendorProductId } from '../../protocol/usb-id';
import { hasSharedData } from '../support/shared-data';
import { stockSides } from '../support/stock-boards';

const [KC_LALT, KC_LGUI] = [0xe2, 0xe3];

test.skipIf(!hasSharedData)(
  "of 200 stock keymaps, just Keychron's have systems, each in its place",
  () => {
    const found = stockSides().flatMap(({ board: side, layout: { keys = [] } }) => {
      const board = { ...side, ...fromVendorProductId(side.definition.definition.vendorProductId) };
      const systems = systemLayers(board, keys);
      expect(systems !== undefined, board.name).toBe(board.name.includes('keychron'));
      if (!systems) return [];
      // The modifiers play no part in finding Keychron's layers, so they can confirm them.
      const isAltFirst = ([base]: readonly number[]) =>
        keys[base!]!.indexOf(KC_LALT) < keys[base!]!.indexOf(KC_LGUI);
      expect([isAltFirst(systems.mac), isAltFirst(systems.windows)], board.name).toEqual([
        true,
        false,
      ]);
      const swapped = keys.map((layer) =>
        layer.map((value) => (value === KC_LALT ? KC_LGUI : value === KC_LGUI ? KC_LALT : value)),
      );
      expect(systemLayers(board, swapped)).toEqual(systems);
      return JSON.stringify(systems);
    });
    expect(new Set(found)).toEqual(
      new Set(['{"mac":[0,1],"windows":[2,3]}', '{"mac":[0,2],"windows":[1,3]}']),
    );
  },
);
