import { toHex } from '../../protocol/bytes';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import type { KeychronOptions } from '../../protocol/virtual/keychron/build';
import { fixture, type RigOptions } from './hub-rig';

/** Three rows of four keys, but for a gap at 2,3, with Keychron's vendor id and lighting. */
export const keychronPad = (fields?: object) =>
  fixture({
    vendorId: '0x3434',
    matrix: { rows: 3, cols: 4 },
    menus: ['qmk_rgb_matrix'],
    layouts: {
      keymap: [
        ['0,0', '0,1', '0,2', '0,3'],
        ['1,0', '1,1', '1,2', '1,3'],
        ['2,0', '2,1', '2,2'],
      ],
    },
    ...fields,
  });

/** A pad of 2026 that has every setting, unless `keychron` says otherwise. */
export const fullKeychron = (keychron?: KeychronOptions): RigOptions => ({
  definition: keychronPad(),
  keychron: {
    generation: 'he-2026',
    settings: ['debounce', 'snapClick', 'sleep', 'reportRate'],
    ...keychron,
  },
});

/** The first two bytes of each of Keychron's own requests that the keyboard got. */
export const keychronRequests = ({ requests }: VirtualKeyboard) =>
  requests.filter(([id]) => id! >= 0xa0 && id! <= 0xab).map((each) => toHex(each.subarray(0, 2)));
