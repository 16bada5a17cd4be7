import { expect, test } from 'vitest';
import { fixture } from '../../tests/support/hub-rig';
import { readLayoutFile } from '../formats/layout-file/read';
import { printLayoutFile } from '../formats/layout-file/schema';
import type { Board } from './board';
import { diffLayouts } from './diff';
import type { Layout } from './layout';
import { planLoad } from './plan';
import { toLayoutFile } from './to-file';

const boardOf = (numbering: 9 | 12, firmwareVersion = 1): Board => ({
  ...{
    name: 'Pad',
    vendorId: 0x4b57,
    productId: 0x0f01,
    numbering,
    layerCount: 1,
    firmwareVersion,
  },
  definition: fixture({ menus: ['qmk_rgb_matrix'] }),
  capabilities: { layoutOptions: true, macros: true, macroDelays: numbering > 10, menus: true },
});

const layoutOf = (key: number, macro: number[], effect = 1): Layout => ({
  keys: [[key, 0, 0, 0, 0, 0]],
  macros: { count: 1, bufferBytes: 64, macros: [Uint8Array.from(macro)], isDamaged: false },
  settings: {
    values: { id_qmk_rgb_matrix_effect: { label: 'Effect', value: effect } },
    unreadable: [],
  },
});

/** What `onto` would hold after loading the file of a layout that `from` holds. */
function converted(layout: Layout, from: Board, onto: Board) {
  const text = printLayoutFile(toLayoutFile(from, layout).file);
  return planLoad(onto, layoutOf(0, []), 'pad.json', readLayoutFile('pad.json', text));
}

test('a layout is converted for other firmware and compared, with no keyboard and no hub', () => {
  const [old, newer] = [boardOf(9), boardOf(12)];
  // MO(1), and a macro that taps F5.
  const { wanted } = converted(layoutOf(0x5101, [1, 0x3e]), old, newer);
  expect(diffLayouts(newer, wanted, layoutOf(0x5221, [1, 1, 0x3e]))).toEqual([]);
  expect(diffLayouts(newer, layoutOf(4, []), wanted)).toEqual([
    { part: 'keys', layer: 0, row: 0, col: 0, from: 'KC_A', to: 'MO(1)' },
    { part: 'macros', index: 0, from: '', to: '{KC_F5}' },
  ]);
});

test('an effect that the definition does not list goes back only to the firmware that had it', () => {
  const layout = layoutOf(0, [], 200);
  expect(converted(layout, boardOf(12), boardOf(12)).changes).toMatchObject([{ to: '200' }]);
  const { changes, notes } = converted(layout, boardOf(12), boardOf(12, 2));
  expect([changes, notes.map(({ code }) => code)]).toEqual([[], ['settings-unfit']]);
});
