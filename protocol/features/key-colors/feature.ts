import * as z from 'zod/mini';
import type { Hsv } from '../../color';
import { byte } from '../../formats/numbers';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard, StoredPart } from '../../hub/context';
import { loadInBackground } from '../../hub/load-in-background';
import { commitOwed } from '../../hub/owed-saves';
import { choiceFault } from '../../layout/device/checks';
import { ANIMATIONS, hasKeyColors, type KeyColors } from '../../layout/device/key-colors';
import { KeywrightError } from '../../problem';
import { keyColorProblems as problems } from './problems';
import { strokeOf } from './stroke';
import { knownColors, refreshColors, storeAll, storeAnimation } from './values';

const MAX_KEYS = 1024;
const FULL_BRIGHTNESS = 255;

const part: StoredPart<'keyColors'> = {
  name: 'keyColors',
  shownAs: 'keyColors',
  known: knownColors,
  read: refreshColors,

  async write(keyboard, from, to) {
    await strokeOf(keyboard).finish();
    await storeAll(keyboard, from, to);
  },
};

function withLights(keyboard: Keyboard, held: KeyColors | undefined): KeyColors {
  if (held && hasKeyColors(held)) return held;
  throw problems.error('lacks-keyColors', { name: keyboard.state.name });
}

export const keyColors = {
  part,

  async load(keyboard) {
    const service = keyboard.services.keyColors;
    if (!service) return;
    await commitOwed(keyboard, service);
    await loadInBackground(keyboard, 'keyColors', async (services) => services.keyColors?.read());
  },

  close: (keyboard) => strokeOf(keyboard).finishOrLog(),

  commands: {
    'keyColors.paint': keyboardCommand({
      summary:
        'Gives some keys a [colour of their own](feature-reference.md#keychrons-settings), and saves it.',
      access: 'write',
      input: {
        keys: z.array(z.strictObject({ row: index, col: index })).check(z.maxLength(MAX_KEYS)),
        color: z.union([
          z.readonly(z.tuple([byte, byte])),
          z.readonly(z.tuple([byte, byte, byte])),
        ]),
        /** More steps of the same stroke follow, so nothing is saved yet. */
        isOngoing: z.optional(z.boolean()),
      },
      async run(keyboard, { keys, color: [hue, saturation, value = FULL_BRIGHTNESS], isOngoing }) {
        // A stroke cannot wait for a reading of every key, so it trusts the last one.
        const held = withLights(keyboard, knownColors(keyboard) ?? (await refreshColors(keyboard)));
        const { cols } = keyboard.definition.matrix;
        const paint = new Map<number, Hsv>();
        for (const { row, col } of keys) {
          if (col >= cols || !held.colors[row * cols + col]) {
            throw problems.error('no-key-light', { name: keyboard.state.name, row, col });
          }
          paint.set(row * cols + col, [hue, saturation, value]);
        }
        await strokeOf(keyboard).paint(paint);
        if (!isOngoing) await strokeOf(keyboard).finish();
      },
    }),

    'keyColors.setAnimation': keyboardCommand({
      summary: 'Sets how the key colours move, from 0 (steady) to 4.',
      access: 'write',
      input: { animation: z.number() },
      async run(keyboard, { animation }) {
        const fault = choiceFault('animation', ANIMATIONS, animation);
        if (fault) throw new KeywrightError(fault);
        await strokeOf(keyboard).finish();
        const { animation: before } = withLights(keyboard, await refreshColors(keyboard));
        if (before === animation) return;
        await storeAnimation(keyboard, animation);
        keyboard.recordEdit({
          kind: 'keyColors',
          undo: () => storeAnimation(keyboard, before),
          redo: () => storeAnimation(keyboard, animation),
        });
      },
    }),

    'keyColors.refresh': keyboardCommand({
      summary: 'Reads the key colours from the keyboard again.',
      access: 'read',
      input: {},
      run: async (keyboard) => void (await refreshColors(keyboard)),
    }),
  },
} satisfies Feature;
