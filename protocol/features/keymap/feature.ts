import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../contract/command';
import type { Feature } from '../../contract/feature';
import { keycodeInput, named, toKeycode } from './keycode-input';
import { assertPosition, readKey, readLayer, writeKeys } from './keys';

const position = { layer: index, row: index, col: index };
/** One layer of the largest matrix. */
const MAX_CHANGES = 64 * 64;

export const keymap = {
  async open(keyboard): Promise<void> {
    const { layerCount } = keyboard.state;
    keyboard.publish('keymap', new Array<null>(layerCount).fill(null));
    if (layerCount > 0) await readLayer(keyboard, 0);
  },

  async load(keyboard): Promise<void> {
    for (let layer = 1; layer < keyboard.state.layerCount; layer++) {
      await keyboard.exclusive(() => readLayer(keyboard, layer));
    }
  },

  commands: {
    'keymap.get': keyboardCommand({
      summary: 'Reads one key from the keyboard.',
      access: 'read',
      input: position,
      async run(keyboard, input) {
        assertPosition(keyboard, input);
        return named(keyboard, await readKey(keyboard, input));
      },
    }),

    'keymap.set': keyboardCommand({
      summary: 'Writes one key and reads it back.',
      access: 'write',
      input: { ...position, keycode: keycodeInput },
      async run(keyboard, { layer, row, col, keycode }) {
        const value = toKeycode(keyboard, keycode);
        await writeKeys(keyboard, [{ layer, row, col, value }]);
        return named(keyboard, value);
      },
    }),

    'keymap.setMany': keyboardCommand({
      summary: 'Writes several keys. If one of them is wrong, none is written.',
      access: 'write',
      input: {
        keys: z
          .array(z.strictObject({ ...position, keycode: keycodeInput }))
          .check(z.maxLength(MAX_CHANGES)),
      },
      run: (keyboard, { keys }) =>
        writeKeys(
          keyboard,
          keys.map(({ keycode, ...key }) => ({ ...key, value: toKeycode(keyboard, keycode) })),
        ),
    }),
  },
} satisfies Feature;
