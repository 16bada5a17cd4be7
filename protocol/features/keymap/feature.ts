import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { editKeys } from './edit';
import { keycodeInput, named, toKeycode } from './keycode-input';
import { assertPosition, readKey, readLayer } from './keys';
import { keysPart } from './part';

const cell = { row: index, col: index };
const position = { layer: index, ...cell };
/** One layer of the largest matrix. */
const MAX_CHANGES = 64 * 64;

export const keymap = {
  part: keysPart,

  async open(keyboard): Promise<void> {
    const { layerCount, defaultLayer = 0 } = keyboard.state;
    keyboard.publish('keymap', new Array<null>(layerCount).fill(null));
    if (layerCount > 0) await readLayer(keyboard, defaultLayer);
  },

  async load(keyboard): Promise<void> {
    for (let layer = 0; layer < keyboard.state.layerCount; layer++) {
      const isRead = (): boolean => Boolean(keyboard.state.keymap?.[layer]);
      if (isRead()) continue;
      await keyboard.readInBackground(
        (services) => services.keymap.readLayer(layer),
        async (reading) =>
          isRead() || keyboard.patch({ path: ['keymap', layer], value: await reading }),
      );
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
        await editKeys(keyboard, [{ layer, row, col, value }]);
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
        editKeys(
          keyboard,
          keys.map(({ keycode, ...key }) => ({ ...key, value: toKeycode(keyboard, keycode) })),
        ),
    }),

    'keymap.swap': keyboardCommand({
      summary: 'Swaps two keys of a layer.',
      access: 'write',
      input: { layer: index, first: z.strictObject(cell), second: z.strictObject(cell) },
      async run(keyboard, input) {
        const first = { layer: input.layer, ...input.first };
        const second = { layer: input.layer, ...input.second };
        for (const key of [first, second]) assertPosition(keyboard, key);
        await editKeys(keyboard, [
          { ...first, value: await readKey(keyboard, second) },
          { ...second, value: await readKey(keyboard, first) },
        ]);
      },
    }),
  },
} satisfies Feature;
