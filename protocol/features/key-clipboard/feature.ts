import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { assertLayer } from '../../layout/board';
import { encoderProblems } from '../encoders/problems';
import { assertTurn } from '../encoders/turns';
import { editKeys } from '../keymap/edit';
import { keycodeInput, toKeycode } from '../keymap/keycode-input';
import { assertPosition } from '../keymap/keys';
import { editLayers, readContent } from '../layers/content';

/** One layer of the largest matrix. */
const MAX_CHANGES = 64 * 64;

const key = z.strictObject({ row: index, col: index, keycode: keycodeInput });
const turn = z.strictObject({ encoder: index, clockwise: z.boolean(), keycode: keycodeInput });

export const keyClipboard = {
  commands: {
    'keymap.setWithTurns': keyboardCommand({
      summary: 'Writes keys and turns of knobs on one layer, as one edit: all of them or none.',
      access: 'write',
      input: {
        layer: index,
        keys: z.array(key).check(z.maxLength(MAX_CHANGES)),
        turns: z.array(turn).check(z.maxLength(MAX_CHANGES)),
      },
      async run(keyboard, { layer, ...input }) {
        assertLayer(keyboard.state, layer);
        const keys = input.keys.map(({ keycode, ...cell }) => {
          assertPosition(keyboard, { layer, ...cell });
          return { layer, ...cell, value: toKeycode(keyboard, keycode) };
        });
        const turns = input.turns.map(({ keycode, ...way }) => {
          assertTurn(keyboard, { layer, ...way });
          return { ...way, value: toKeycode(keyboard, keycode) };
        });
        if (turns.length === 0) return editKeys(keyboard, keys);

        const from = await readContent(keyboard, layer);
        if (from.turns.length === 0) throw encoderProblems.error('no-encoder-map');
        const to = { keys: [...from.keys], turns: [...from.turns] };
        const { cols } = keyboard.definition.matrix;
        for (const { row, col, value } of keys) to.keys[row * cols + col] = value;
        for (const { encoder, clockwise, value } of turns) {
          to.turns[2 * encoder + Number(clockwise)] = value;
        }
        await editLayers(keyboard, [{ layer, from, to }]);
      },
    }),
  },
} satisfies Feature;
