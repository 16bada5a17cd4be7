import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { DANCE_ACTIONS } from '../../keycodes';
import type { TapDance } from '../../layout/entries';
import { MAX_TERM_MS } from '../../layout/tap-dances';
import { assertInRange } from '../entries/edit';
import { type NamedEntry, namedEntry } from '../entries/named';
import { storedEntries } from '../entries/stored';
import { keycodeInput, toKeycode } from '../keymap/keycode-input';
import { addDance, changeDance, type PlacedDance, removeDance } from './edit';

const action = z.optional(keycodeInput);
const fields = {
  tap: action,
  hold: action,
  doubleTap: action,
  tapHold: action,
  termMs: z.optional(z.number()),
};

/** Only the fields that were given. */
function fieldsIn(
  keyboard: Keyboard,
  input: z.output<z.ZodMiniObject<typeof fields>>,
): Partial<TapDance> {
  const given: Partial<Record<keyof TapDance, number>> = {};
  for (const name of DANCE_ACTIONS) {
    const keycode = input[name];
    if (keycode !== undefined) given[name] = toKeycode(keyboard, keycode);
  }
  if (input.termMs === undefined) return given;
  assertInRange('termMs', input.termMs, MAX_TERM_MS);
  return { ...given, termMs: input.termMs };
}

const answer = (keyboard: Keyboard, placed: PlacedDance): NamedEntry<'tapDances'> =>
  namedEntry(keyboard, 'tapDances', placed.index, placed.dance);

export const tapDances = {
  ...storedEntries('tapDances'),

  commands: {
    'tapDances.add': keyboardCommand({
      summary:
        'Puts a tap dance in a free slot, and on `key`, whose keycode is the `tap` by default. If the key has a tap dance already, that one is changed.',
      access: 'write',
      input: {
        key: z.optional(z.strictObject({ layer: index, row: index, col: index })),
        ...fields,
      },
      run: async (keyboard, input) =>
        answer(keyboard, await addDance(keyboard, fieldsIn(keyboard, input), input.key)),
    }),

    'tapDances.set': keyboardCommand({
      summary: 'Changes the given fields of a tap dance. `KC_NO` empties one.',
      access: 'write',
      input: { index, ...fields },
      run: async (keyboard, input) =>
        answer(keyboard, await changeDance(keyboard, input.index, fieldsIn(keyboard, input))),
    }),

    'tapDances.remove': keyboardCommand({
      summary: 'Frees a slot. Each key, knob and entry that had the tap dance gets its tap.',
      access: 'write',
      input: { index },
      run: (keyboard, input) => removeDance(keyboard, input.index),
    }),
  },
} satisfies Feature;
