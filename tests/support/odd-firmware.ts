// Free of vitest, so that a benchmark can import it.
import type { VirtualKeyboard, VirtualKeyboardOptions } from '../../protocol/virtual/keyboard';
import { fromHex } from '../../protocol/virtual/test-board';
import { fixture, virtualKeyboard } from './hub-rig';

/** The fixture pad with QMK's matrix lighting. `fields` replace its own. */
export const litPad = (fields?: object) => fixture({ menus: ['qmk_rgb_matrix'], ...fields });

/** What another program would send to fill each part of that pad, in two different ways. */
const FILLINGS = {
  first: [
    '13 00 00 06 00 04 00 05 00 06',
    '15 00 00 01 00 a9',
    '03 02 00 00 00 01',
    '0f 00 00 02 68 69',
    '07 03 03 10',
    '09 03',
    '07 03 04 20 30',
    '09 03',
  ],
  second: [
    '13 00 00 10 00 1e 00 1f 00 20 00 21 00 00 00 22 00 23 00 24',
    '15 00 00 01 00 aa',
    '03 02 00 00 00 04',
    '0f 00 00 03 62 79 65',
    '07 03 03 40',
    '09 03',
    '07 03 04 50 60',
    '09 03',
  ],
};

export function filledPad(
  filling: keyof typeof FILLINGS,
  options?: Partial<VirtualKeyboardOptions>,
): VirtualKeyboard {
  const keyboard = virtualKeyboard({ definition: litPad(), macroCount: 2, ...options });
  for (const request of FILLINGS[filling]) keyboard.answer(fromHex(request));
  return keyboard;
}

/** What that pad would hold after a restart, part by part. */
export const storedOn = (keyboard: VirtualKeyboard) => ({
  keys: [0, 1].map((layer) =>
    [0, 1, 2, 3, 4, 5].map((at) => keyboard.keycodeAt(layer, Math.floor(at / 3), at % 3)),
  ),
  encoders: keyboard.encoderAt(0, 0, true),
  layoutOptions: keyboard.layoutOptions(),
  macros: [keyboard.playMacro(0), keyboard.playMacro(1)],
  settings: [1, 2, 3, 4].map((id) => keyboard.customValue([3, id], 'saved')),
});
