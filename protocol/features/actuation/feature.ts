import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { loadInBackground } from '../../hub/load-in-background';
import {
  type ActuationTable,
  type Ap,
  type Dks,
  type DksPlace,
  isAt,
  type Rt,
} from '../../layout/actuation';
import { assertDksShape, assertTravels, keyIndex } from '../../layout/actuation-limits';
import { assertLayer } from '../../layout/board';
import { KeywrightError, type Problem } from '../../problem';
import { keycodeInput, toKeycode } from '../keymap/keycode-input';
import { analogOf, reread, switchesOf } from './change';
import { editActuation } from './edit';
import { flag, keys, mm } from './inputs';
import { actuationPart } from './part';
import { presetCommands } from './presets';
import { actuationProblems as problems } from './problems';
import { setKeyDks, setTravels } from './profiles/keys';
import { loadOtherProfiles } from './profiles/state';
import { dksProblem, hasNoAction, rtProblem } from './sense';
import { travelCommands } from './travel';

const CHECK_POLLS = 4;
const CHECK_POLL_MS = 1000;

const place = { layer: index, row: index, col: index };

function refuseIf(problem: Problem | undefined): void {
  if (problem) throw new KeywrightError(problem);
}

/** Members that are not given stay as each key has them. */
async function editRecords(
  keyboard: Keyboard,
  part: ActuationTable,
  chosen: z.output<typeof keys>,
  values: Partial<Ap & Rt>,
): Promise<void> {
  if (keyboard.services.analogProfiles) return setTravels(keyboard, chosen, values);
  assertTravels(Object.values(values));
  const given = Object.fromEntries(Object.entries(values).filter(([, v]) => v !== undefined));
  const indices = new Set(chosen.map((key) => keyIndex(keyboard.state, key)).sort((a, b) => a - b));
  await reread(keyboard, async (known) => ({
    [part]: await analogOf(keyboard).readRecords(part, [...indices], known),
  }));
  await editActuation(keyboard, (now) => {
    if (part === 'rt') {
      // Turning it on puts the travels that a key already has to use.
      for (const key of indices)
        refuseIf(rtProblem({ ...(given.enabled && now.rt[key]), ...given }));
    }
    const edited = now[part].map((old, key) => (indices.has(key) ? { ...old, ...given } : old));
    return { ...now, [part]: edited };
  });
}

/** Without `dks`, or without an action in it, the entry at `at` is removed. */
async function editDks(keyboard: Keyboard, at: DksPlace, dks?: Dks): Promise<void> {
  if (dks) assertDksShape(dks);
  if (keyboard.services.analogProfiles) return setKeyDks(keyboard, at, dks);
  assertLayer(keyboard.state, at.layer);
  keyIndex(keyboard.state, at);
  await reread(keyboard, async ({ dksCapacity }) => ({
    dks: await analogOf(keyboard).readDks(dksCapacity),
  }));
  await editActuation(keyboard, (now) => {
    const others = now.dks.filter((old) => !isAt(old, at));
    if (!dks) return { ...now, dks: others };
    assertTravels(dks.actuation);
    refuseIf(dksProblem(dks.actuation, now.dks.find((old) => isAt(old, at))?.actuation));
    return { ...now, dks: hasNoAction(dks) ? others : [...others, { ...at, ...dks }] };
  });
}

export const actuation = {
  part: actuationPart,

  async load(keyboard) {
    if (keyboard.services.analogProfiles) return loadOtherProfiles(keyboard);
    if (!keyboard.services.analog || keyboard.state.actuation) return;
    await loadInBackground(keyboard, 'actuation', async ({ analog }) => analog?.readAll());
  },

  commands: {
    'actuation.selfCheck': keyboardCommand({
      summary: 'Runs the self-check of the analog switches, for up to four seconds.',
      access: 'write',
      input: {},
      async run(keyboard) {
        const switches = await switchesOf(keyboard);
        if (!switches.startSelfCheck) return { passed: await switches.hasPassedSelfCheck() };
        await switches.startSelfCheck();
        for (let polls = 0; polls < CHECK_POLLS; polls++) {
          await new Promise((wake) => setTimeout(wake, CHECK_POLL_MS));
          if (await switches.hasPassedSelfCheck()) return { passed: true };
        }
        return { passed: false };
      },
    }),

    'actuation.enableAp': keyboardCommand({
      summary: 'Turns the actuation points of all keys on or off.',
      access: 'write',
      input: { enabled: z.boolean() },
      async run(keyboard, { enabled }) {
        if (!(await switchesOf(keyboard)).limits.fields.includes('apEnabled')) {
          if (!enabled) throw problems.error('no-ap-switch');
          return;
        }
        await reread(keyboard, async () => ({
          apEnabled: await analogOf(keyboard).readApEnabled(),
        }));
        await editActuation(keyboard, (now) => ({ ...now, apEnabled: enabled }));
      },
    }),

    'actuation.setAp': keyboardCommand({
      summary: 'Sets the actuation point and the top and bottom dead zones of keys, in mm.',
      access: 'write',
      input: { keys, ap: mm, dzt: mm, dzb: mm },
      run: (keyboard, { keys: chosen, ap, dzt, dzb }) =>
        editRecords(keyboard, 'ap', chosen, { ap, dzt, dzb }),
    }),

    'actuation.setRt': keyboardCommand({
      summary: 'Sets rapid trigger of keys: on, continuous, and press and release travel in mm.',
      access: 'write',
      input: { keys, enabled: flag, crtEnabled: flag, rt1: mm, rt2: mm },
      run: (keyboard, { keys: chosen, enabled, crtEnabled, rt1, rt2 }) =>
        editRecords(keyboard, 'rt', chosen, { enabled, crtEnabled, rt1, rt2 }),
    }),

    'actuation.setDks': keyboardCommand({
      summary:
        "Sets a key's dynamic keystroke on one layer: four travels and four actions. One with no action is removed. In an analog profile it holds on every layer, and `layer` is 0.",
      access: 'write',
      input: {
        ...place,
        actuation: z.array(z.number()),
        actions: z.array(z.strictObject({ key: keycodeInput, points: z.array(index) })),
      },
      async run(keyboard, { layer, row, col, actuation: travels, actions: given }) {
        const actions = given.map(({ key, points }) => ({ key: toKeycode(keyboard, key), points }));
        await editDks(keyboard, { layer, row, col }, { actuation: travels, actions });
      },
    }),

    'actuation.clearDks': keyboardCommand({
      summary: "Removes a key's dynamic keystroke from one layer.",
      access: 'write',
      input: place,
      run: (keyboard, { layer, row, col }) => editDks(keyboard, { layer, row, col }),
    }),

    ...travelCommands,
    ...presetCommands,
  },
} satisfies Feature;
