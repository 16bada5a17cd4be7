import { readVialDefinition } from '../../protocol/definitions/check';
import type { VirtualKeyboardOptions } from '../../protocol/virtual/keyboard';
import type { VialOptions } from '../../protocol/virtual/vial/build';
import { virtualKeyboard } from './hub-rig';

export const turnKey = (index: number, direction: number, option = '') =>
  `${index},${direction}\n\n\n${option}${'\n'.repeat(6)}e`;

/** The `vial.json` of a 2 × 3 pad with a knob and no USB ids. `fields` replace its own. */
export const vialJson = (fields: object = {}) =>
  JSON.stringify({
    name: 'Vial Pad',
    matrix: { rows: 2, cols: 3 },
    layouts: {
      keymap: [
        ['0,0', '0,1', '0,2', turnKey(0, 0), turnKey(0, 1)],
        ['1,0', '1,1', '1,2'],
      ],
    },
    ...fields,
  });

/** A keyboard with the ids feed:0000 and few slots, which carries `vialJson(fields)`. */
export function vialPad(
  vial: Partial<VialOptions> = {},
  fields: object = {},
  options: Partial<VirtualKeyboardOptions> = {},
) {
  const text = vialJson(fields);
  const naming = { name: 'Unnamed', vendorProductId: 0xfeed_0000 };
  const slots = { tapDances: 2, combos: 2, keyOverrides: 1, altRepeatKeys: 1, settings: [7] };
  return virtualKeyboard({
    definition: readVialDefinition('vial.json', text, naming),
    vial: { protocol: 6, ...slots, definition: text, ...vial },
    ...options,
  });
}
