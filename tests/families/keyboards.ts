import { readVialDefinition } from '../../protocol/definitions/check';
import { parseKeycode } from '../../protocol/keycodes';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { definitionOf } from '../support/hub-rig';
import { COLS, QWERTY } from '../support/moves';
import { turnKey } from '../support/vial';
import { type Row, ROWS } from './table';

const MATRIX = { rows: 4, cols: COLS };
const KC_TRNS = 1;

/** The number of `MO(1)`, which QMK has changed. It tells whether keys are numbered rightly. */
export function layerKeyOf({ firmware: { protocol = 12, vial } }: Row): number {
  return (vial ? vial.protocol >= 6 : protocol >= 11) ? 0x5221 : 0x5101;
}

/** A 4 × 12 grid, whose last key is a layout option, with a knob beside it. */
function layoutsWith(knob: string[]): object {
  const rows = [0, 1, 2, 3].map((row) => [...Array(COLS).keys()].map((col) => `${row},${col}`));
  const choices = [0, 1].map((choice) => `3,${COLS - 1}\n\n\n0,${choice}`);
  return {
    labels: ['Other corner'],
    keymap: [[...rows[0]!, ...knob], rows[1], rows[2], [...rows[3]!.slice(0, -1), ...choices]],
  };
}

/** One design of keyboard with a row's firmware. Each row is a model of its own. */
export function keyboardOf(row: Row, hasSerialNumber: boolean): VirtualKeyboard {
  const { firmware, vendorId = 0x4b57 } = row;
  const { vial, protocol = 12 } = firmware;
  const productId = 0xfa00 + ROWS.indexOf(row);
  const base = QWERTY.map((name) => (name === 'MO(1)' ? layerKeyOf(row) : parseKeycode(name, 12)));
  const transparent = base.map(() => KC_TRNS);
  const options = {
    ...firmware,
    ...(!hasSerialNumber && { serialNumber: undefined }),
    macroCount: 4,
    macroBufferSize: 112,
    factoryKeymap: [base, transparent, transparent, transparent],
  };
  const common = { name: `Grid ${productId}`, matrix: MATRIX };
  if (vial) {
    const text = JSON.stringify({
      ...common,
      lighting: vial.protocol >= 5 ? 'vialrgb' : 'qmk_rgblight',
      layouts: layoutsWith([turnKey(0, 0), turnKey(0, 1)]),
    });
    const naming = { name: common.name, vendorProductId: vendorId * 0x10000 + productId };
    return new VirtualKeyboard({
      ...options,
      definition: readVialDefinition('vial.json', text, naming),
      vial: { ...vial, uid: BigInt(productId), definition: text },
    });
  }
  const source = {
    ...common,
    vendorId: `0x${vendorId.toString(16)}`,
    productId: `0x${productId.toString(16)}`,
    ...(protocol >= 11 ? { menus: ['qmk_rgb_matrix'] } : { lighting: 'qmk_rgblight' }),
    layouts: layoutsWith([`${'\n'.repeat(9)}e0`]),
  };
  return new VirtualKeyboard({ ...options, definition: definitionOf(JSON.stringify(source)) });
}

/** The brightness control of a keyboard, and what it would hold after a restart. */
export function brightnessOf(keyboard: VirtualKeyboard): { control: string; saved?: number } {
  const control = 'id_qmk_rgb_matrix_brightness';
  const { vial, board } = keyboard;
  if (vial?.lighting) return { control, saved: vial.lighting.mode('saved')[4] };
  if (board.protocol >= 11) return { control, saved: keyboard.customValue([3, 1], 'saved')?.[0] };
  return {
    control: 'id_qmk_rgblight_brightness',
    saved: keyboard.customValue([128], 'saved')?.[0],
  };
}
