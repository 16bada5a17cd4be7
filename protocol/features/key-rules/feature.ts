import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { OVERRIDE_LAYERS, OVERRIDE_OPTIONS, REPEAT_OPTIONS } from '../../layout/key-rules';
import { removeEntry } from '../entries/edit';
import { storedEntries } from '../entries/stored';
import { keycodeInput, toKeycode } from '../keymap/keycode-input';
import { addRule, setRule } from './edit';
import { modifiersInput, optionInputs, toMask } from './inputs';
import { type OverrideChange, overrideLogic } from './overrides';
import { type RepeatChange, repeatLogic } from './repeats';

type Parsed<Fields extends z.core.$ZodShape> = z.output<z.ZodMiniObject<Fields>>;

const keycode = z.optional(keycodeInput);
const modifiers = z.optional(modifiersInput);

const overrideFields = {
  trigger: keycode,
  replacement: keycode,
  requiredMods: modifiers,
  forbiddenMods: modifiers,
  hiddenMods: modifiers,
  layers: z.optional(
    z.union([z.literal('all'), z.array(index).check(z.maxLength(2 * OVERRIDE_LAYERS))]),
  ),
  ...optionInputs(OVERRIDE_OPTIONS),
};

const repeatFields = {
  lastKey: keycode,
  altKey: keycode,
  allowedMods: modifiers,
  ...optionInputs(REPEAT_OPTIONS),
};

const toKey = (keyboard: Keyboard, given: z.output<typeof keycode>): number | undefined =>
  given === undefined ? undefined : toKeycode(keyboard, given);

const toOverride = (keyboard: Keyboard, input: Parsed<typeof overrideFields>): OverrideChange => ({
  ...input,
  trigger: toKey(keyboard, input.trigger),
  replacement: toKey(keyboard, input.replacement),
  requiredMods: toMask(input.requiredMods),
  forbiddenMods: toMask(input.forbiddenMods),
  hiddenMods: toMask(input.hiddenMods),
});

const toRepeat = (keyboard: Keyboard, input: Parsed<typeof repeatFields>): RepeatChange => ({
  ...input,
  lastKey: toKey(keyboard, input.lastKey),
  altKey: toKey(keyboard, input.altKey),
  allowedMods: toMask(input.allowedMods),
});

export const keyOverrides = {
  ...storedEntries('keyOverrides'),

  commands: {
    'keyOverrides.add': keyboardCommand({
      summary:
        'Puts a [key override](feature-reference.md#tap-dances-combos-and-key-rules) in a free slot, and returns it with its `index`.',
      access: 'write',
      input: overrideFields,
      run: (keyboard, input) => addRule(keyboard, overrideLogic, toOverride(keyboard, input)),
    }),

    'keyOverrides.set': keyboardCommand({
      summary: 'Changes the given fields of a key override, and returns it.',
      access: 'write',
      input: { index, ...overrideFields },
      run: (keyboard, input) =>
        setRule(keyboard, overrideLogic, input.index, toOverride(keyboard, input)),
    }),

    'keyOverrides.remove': keyboardCommand({
      summary: "Frees a key override's slot.",
      access: 'write',
      input: { index },
      run: (keyboard, input) => removeEntry(keyboard, 'keyOverrides', input.index),
    }),
  },
} satisfies Feature;

export const altRepeatKeys = {
  ...storedEntries('altRepeatKeys'),

  commands: {
    'altRepeatKeys.add': keyboardCommand({
      summary:
        'Puts an [alternate repeat key](feature-reference.md#tap-dances-combos-and-key-rules) in a free slot, and returns it with its `index`.',
      access: 'write',
      input: repeatFields,
      run: (keyboard, input) => addRule(keyboard, repeatLogic, toRepeat(keyboard, input)),
    }),

    'altRepeatKeys.set': keyboardCommand({
      summary: 'Changes the given fields of an alternate repeat key, and returns it.',
      access: 'write',
      input: { index, ...repeatFields },
      run: (keyboard, input) =>
        setRule(keyboard, repeatLogic, input.index, toRepeat(keyboard, input)),
    }),

    'altRepeatKeys.remove': keyboardCommand({
      summary: "Frees an alternate repeat key's slot.",
      access: 'write',
      input: { index },
      run: (keyboard, input) => removeEntry(keyboard, 'altRepeatKeys', input.index),
    }),
  },
} satisfies Feature;
