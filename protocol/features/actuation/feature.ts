import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../contract/command';
import type { Feature } from '../../contract/feature';
import type { Keyboard } from '../../hub/keyboard';
import { assertLayer, keycodeInput, toKeycode } from '../keymap/keycode-input';
import { assertTravels, currentActuation, editActuation, keyIndex, loadActuation } from './change';
import { isAt } from './model';
import { presetCommands } from './presets';
import { travelCommands } from './travel';
import { hasPassedCheck, startCheck } from './wire';

const CHECK_POLLS = 4;
const CHECK_POLL_MS = 1000;

const keys = z.array(z.strictObject({ row: index, col: index }));
const mm = z.optional(z.number());
const flag = z.optional(z.boolean());
const place = { layer: index, row: index, col: index };

/** Members that are not given stay as each key has them. */
function patched<Value>(
  keyboard: Keyboard,
  records: readonly Value[],
  chosen: z.output<typeof keys>,
  values: Record<string, number | boolean | undefined>,
): Value[] {
  assertTravels(Object.values(values));
  const given = Object.fromEntries(Object.entries(values).filter(([, v]) => v !== undefined));
  const indices = new Set(chosen.map((key) => keyIndex(keyboard, key)));
  return records.map((record, key) => (indices.has(key) ? { ...record, ...given } : record));
}

export const actuation = {
  async load(keyboard) {
    if (keyboard.state.config?.actuation) await keyboard.exclusive(() => loadActuation(keyboard));
  },

  commands: {
    'actuation.selfCheck': keyboardCommand({
      summary: 'Runs the self-check of the analog switches, for up to four seconds.',
      access: 'write',
      input: {},
      async run(keyboard) {
        await currentActuation(keyboard);
        await startCheck(keyboard);
        for (let polls = 0; polls < CHECK_POLLS; polls++) {
          await new Promise((wake) => setTimeout(wake, CHECK_POLL_MS));
          if (await hasPassedCheck(keyboard)) return { passed: true };
        }
        return { passed: false };
      },
    }),

    'actuation.enableAp': keyboardCommand({
      summary: 'Turns the actuation points of all keys on or off.',
      access: 'write',
      input: { enabled: z.boolean() },
      run: (keyboard, { enabled }) =>
        editActuation(keyboard, (now) => ({ ...now, apEnabled: enabled })),
    }),

    'actuation.setAp': keyboardCommand({
      summary: 'Sets the actuation point and the top and bottom dead zones of keys, in mm.',
      access: 'write',
      input: { keys, ap: mm, dzt: mm, dzb: mm },
      run: (keyboard, { keys: chosen, ap, dzt, dzb }) =>
        editActuation(keyboard, (now) => ({
          ...now,
          ap: patched(keyboard, now.ap, chosen, { ap, dzt, dzb }),
        })),
    }),

    'actuation.setRt': keyboardCommand({
      summary: 'Sets rapid trigger of keys: on, continuous, and press and release travel in mm.',
      access: 'write',
      input: { keys, enabled: flag, crtEnabled: flag, rt1: mm, rt2: mm },
      run: (keyboard, { keys: chosen, enabled, crtEnabled, rt1, rt2 }) =>
        editActuation(keyboard, (now) => ({
          ...now,
          rt: patched(keyboard, now.rt, chosen, { enabled, crtEnabled, rt1, rt2 }),
        })),
    }),

    'actuation.setDks': keyboardCommand({
      summary: "Sets a key's dynamic keystroke on one layer: four travels and four actions.",
      access: 'write',
      input: {
        ...place,
        actuation: z.array(z.number()),
        actions: z.array(z.strictObject({ key: keycodeInput, points: z.array(index) })),
      },
      run: (keyboard, { layer, row, col, actuation: travels, actions: given }) =>
        editActuation(keyboard, (now) => {
          const actions = given.map(({ key, points }) => ({
            key: toKeycode(keyboard, key),
            points,
          }));
          const entry = { layer, row, col, actuation: travels, actions };
          return { ...now, dks: [...now.dks.filter((old) => !isAt(old, entry)), entry] };
        }),
    }),

    'actuation.clearDks': keyboardCommand({
      summary: "Removes a key's dynamic keystroke from one layer.",
      access: 'write',
      input: place,
      run: (keyboard, at) =>
        editActuation(keyboard, (now) => {
          assertLayer(keyboard, at.layer);
          keyIndex(keyboard, at);
          return { ...now, dks: now.dks.filter((old) => !isAt(old, at)) };
        }),
    }),

    ...travelCommands,
    ...presetCommands,
  },
} satisfies Feature;
