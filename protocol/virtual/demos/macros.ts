import type { FactoryMacro } from '../parts/factory-macros';

const [CTRL, SHIFT, A, C, T, V, ENTER, HOME, END] = [
  0xe0, 0xe1, 0x04, 0x06, 0x17, 0x19, 0x28, 0x4a, 0x4d,
];

/** A greeting, copy all, duplicate the line, and open the copied address in a new tab. */
export const DEMO_MACROS: readonly FactoryMacro[] = [
  ['Hello from Keywright!', [ENTER]],
  [
    [CTRL, A],
    [CTRL, C],
  ],
  [[HOME], [SHIFT, END], [CTRL, C], [END], [ENTER], [CTRL, V]],
  [[CTRL, T], 300, [CTRL, V], [ENTER]],
];
