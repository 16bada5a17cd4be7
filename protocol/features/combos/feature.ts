import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { removeEntry } from '../entries/edit';
import { type NamedEntry, namedEntry } from '../entries/named';
import { serviceFor, slotCount } from '../entries/slots';
import { storedEntries } from '../entries/stored';
import { keycodeInput, toKeycode } from '../keymap/keycode-input';
import { addCombo, carryCombos, changeCombo, type PlacedCombo } from './edit';
import { watchOf } from './watch';

/** A list that is only somewhat too long gets a refusal that says how many keys a combo has. */
const MAX_LISTED = 100;

const keys = z.array(keycodeInput).check(z.maxLength(MAX_LISTED));

const toKeycodes = (keyboard: Keyboard, given: readonly (string | number)[]): number[] =>
  given.map((keycode) => toKeycode(keyboard, keycode));

const answer = (keyboard: Keyboard, placed: PlacedCombo): NamedEntry<'combos'> =>
  namedEntry(keyboard, 'combos', placed.index, placed.combo);

export const combos = {
  ...storedEntries('combos'),

  async open(keyboard): Promise<void> {
    if (slotCount(keyboard, 'combos') > 0) watchOf(keyboard);
  },

  commands: {
    'combos.add': keyboardCommand({
      summary:
        'Puts a combo in a free slot. `keys` are two to four keycodes, as the keymap has them.',
      access: 'write',
      input: { keys, output: keycodeInput },
      async run(keyboard, input) {
        const output = toKeycode(keyboard, input.output);
        return answer(keyboard, await addCombo(keyboard, toKeycodes(keyboard, input.keys), output));
      },
    }),

    'combos.set': keyboardCommand({
      summary: 'Changes the keys or the output of a combo, with one write.',
      access: 'write',
      input: { index, keys: z.optional(keys), output: z.optional(keycodeInput) },
      async run(keyboard, input) {
        const wanted = input.keys && toKeycodes(keyboard, input.keys);
        const output = input.output === undefined ? undefined : toKeycode(keyboard, input.output);
        return answer(keyboard, await changeCombo(keyboard, input.index, wanted, output));
      },
    }),

    'combos.remove': keyboardCommand({
      summary: 'Frees the slot of a combo.',
      access: 'write',
      input: { index },
      run: (keyboard, input) => removeEntry(keyboard, 'combos', input.index),
    }),

    'combos.carry': keyboardCommand({
      summary:
        'Gives the `brokenCombos` of the state the keycodes that are now in their places, and returns those that it wrote.',
      access: 'write',
      input: {},
      run: async (keyboard) =>
        (await carryCombos(keyboard)).map((placed) => answer(keyboard, placed)),
    }),

    'combos.dismiss': keyboardCommand({
      summary: 'Empties `brokenCombos`, and leaves the combos as they are.',
      access: 'write',
      input: {},
      async run(keyboard) {
        serviceFor(keyboard, 'combos');
        watchOf(keyboard).dismiss();
      },
    }),
  },
} satisfies Feature;
