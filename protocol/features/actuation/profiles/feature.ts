import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../../hub/command';
import type { Feature, Keyboard } from '../../../hub/context';
import { keyIndex } from '../../../layout/actuation-limits';
import { assertName } from '../../../layout/analog/limits';
import { profileProblems } from '../../../layout/analog/problems';
import {
  type AnalogProfile,
  type Pair,
  PAIR_RULES,
  PROFILE_COUNT,
  TRAVEL_FIELDS,
} from '../../../layout/analog/profiles';
import { rowColOf } from '../../../row-col';
import { tidyName } from '../../../typed-name';
import { flag, key, keys, mm } from '../inputs';
import { actuationProblems as problems } from '../problems';
import { checkedTravels, editKeys } from './keys';
import { finishOwedSaves, loadActiveProfile, noticeActive, readProfiles } from './state';
import { editProfile, editProfiles } from './write';

function assertProfile(profile: number): void {
  if (profile < PROFILE_COUNT) return;
  throw profileProblems.error('no-analog-profile', { number: profile + 1, count: PROFILE_COUNT });
}

const has = (pair: Pair | null, at: number): boolean => pair?.first === at || pair?.second === at;

/** A pair of the same two keys is replaced. With two partners, a key would have two rules. */
function withPair({ definition }: Keyboard, profile: AnalogProfile, pair: Pair): AnalogProfile {
  const { pairs } = profile;
  const own = pairs.findIndex((old) => has(old, pair.first) && has(old, pair.second));
  if (own >= 0) return { ...profile, pairs: pairs.with(own, pair) };
  const taken = [pair.first, pair.second].find((at) => pairs.some((old) => has(old, at)));
  if (taken !== undefined) {
    const { cols } = definition.matrix;
    throw problems.error('pair-taken', rowColOf(taken, cols));
  }
  const free = pairs.indexOf(null);
  if (free < 0) throw profileProblems.error('pairs-full', { count: pairs.length });
  return { ...profile, pairs: pairs.with(free, pair) };
}

/**
 * What only keyboards with analog profiles have. It is a feature of its own so that the active
 * profile is read ahead of the layers and macros. `actuation` reads the others afterwards.
 */
export const analogProfiles = {
  async load(keyboard) {
    if (!keyboard.services.analogProfiles) return;
    await loadActiveProfile(keyboard);
    await finishOwedSaves(keyboard);
  },

  commands: {
    'actuation.activeProfile': keyboardCommand({
      summary: 'Asks which analog profile is active, from 0. Keys of the keyboard can switch it.',
      access: 'read',
      input: {},
      run: async (keyboard) => ({ profile: (await noticeActive(keyboard)).active }),
    }),

    'actuation.selectProfile': keyboardCommand({
      summary: 'Makes an analog profile the active one, which the other commands then change.',
      access: 'write',
      input: { profile: index },
      async run(keyboard, { profile }) {
        assertProfile(profile);
        const before = await readProfiles(keyboard, (at) => at === profile);
        await editProfiles(keyboard, before, { ...before, active: profile });
      },
    }),

    'actuation.renameProfile': keyboardCommand({
      summary: 'Names an analog profile, in up to 28 bytes of UTF-8. An empty name removes it.',
      access: 'write',
      input: { profile: index, name: z.string() },
      async run(keyboard, { profile, name: typed }) {
        const name = tidyName(typed);
        assertProfile(profile);
        assertName(name);
        await editProfile(keyboard, { profile }, (old) => ({ ...old, name }));
      },
    }),

    'actuation.setGlobal': keyboardCommand({
      summary:
        "Sets the active analog profile's global values, which keys without their own inherit.",
      access: 'write',
      input: { ap: mm, enabled: flag, rt1: mm, rt2: mm },
      async run(keyboard, given) {
        const travels = checkedTravels(given);
        await editProfile(keyboard, { keys: [] }, (old) => ({
          ...old,
          global: { ...old.global, ...travels },
        }));
      },
    }),

    'actuation.inherit': keyboardCommand({
      summary: 'Lets keys inherit these global values again, or without `fields` all four.',
      access: 'write',
      input: { keys, fields: z.optional(z.array(z.enum(TRAVEL_FIELDS))) },
      async run(keyboard, { keys: chosen, fields = [...TRAVEL_FIELDS] }) {
        const dropped = Object.fromEntries(fields.map((field) => [field, undefined]));
        await editKeys(keyboard, chosen, (old) => ({ ...old, ...dropped }));
      },
    }),

    'actuation.setToggle': keyboardCommand({
      summary:
        'Makes keys toggle keys, in place of a dynamic keystroke or a gamepad control, or ordinary again.',
      access: 'write',
      input: { keys, enabled: z.boolean() },
      run: (keyboard, { keys: chosen, enabled }) =>
        editKeys(keyboard, chosen, (old) => {
          if (enabled) return { ...old, role: { kind: 'toggle' } };
          return old.role?.kind === 'toggle' ? { ...old, role: undefined } : old;
        }),
    }),

    'actuation.setPair': keyboardCommand({
      summary: 'Pairs two opposite keys (SOCD), with the rule for when both are down.',
      access: 'write',
      input: { first: key, second: key, rule: z.enum(PAIR_RULES) },
      async run(keyboard, given) {
        const first = keyIndex(keyboard.state, given.first);
        const second = keyIndex(keyboard.state, given.second);
        if (first === second) throw profileProblems.error('pair-same-key');
        const pair = { first, second, rule: given.rule };
        await editProfile(keyboard, {}, (old) => withPair(keyboard, old, pair));
      },
    }),

    'actuation.clearPair': keyboardCommand({
      summary: 'Removes the pair of these two opposite keys, if there is one.',
      access: 'write',
      input: { first: key, second: key },
      async run(keyboard, { first, second }) {
        const both = [first, second].map((place) => keyIndex(keyboard.state, place));
        await editProfile(keyboard, {}, (old) => ({
          ...old,
          pairs: old.pairs.map((pair) => (both.every((at) => has(pair, at)) ? null : pair)),
        }));
      },
    }),
  },
} satisfies Feature;
