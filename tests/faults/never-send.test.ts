import { expect, test } from 'vitest';
import { toHex } from '../../protocol/bytes';
import { COMMANDS } from '../../protocol/features/all';
import type { Family } from '../../protocol/firmware/driver';
import { FAMILIES } from '../../protocol/firmware/families';
import { keychron } from '../../protocol/firmware/keychron/driver';
import { DEVICE_NUMBER_NAMES } from '../../protocol/layout/device/settings';
import { menuModelOf } from '../../protocol/layout/board';
import { connect, elapse, type RigOptions, useFakeClock } from '../support/hub';
import { fullKeychron, keychronPad, keychronRequests } from '../support/keychron-pad';
import { control, menu } from '../support/menus';
import { inputsFor, type Likely } from './any-input';
import { Random } from './model/random';

const INPUTS = [...COMMANDS].map(([name, { input }]) => ({ name, make: inputsFor(input) }));
/** These build Keychron's own requests from what they are given, so they get more turns. */
const NEAR = INPUTS.filter(({ name }) =>
  /^(actuation|deviceSettings|keyColors|layout\.load|edits)/.test(name),
);
const NEAR_TURNS = 3;
/** Most inputs are refused, which costs little. So in its turn a command may try several. */
const TRIES = 8;
const WAITS_MS = [0, 1, 10, 100, 1000];

/** A definition that puts the forbidden ids wherever it can put a number. */
const hostilePad = (vendorId = '0x3434') =>
  keychronPad({
    vendorId,
    menus: [
      'qmk_rgb_matrix',
      menu(
        'More',
        control('range', ['radio', 0xaa, 0xab], { options: [0, 255] }),
        control('button', ['calibrate', 0xa9, 0x40]),
      ),
    ],
  });

/** A saved file, in which some numbers and switches of the analog keys, settings and colours differ. */
function changed(text: string, random: Random): string {
  const file = JSON.parse(text);
  const change = (_: string, value: unknown) => {
    if (random.below(12) > 0) return value;
    if (typeof value === 'boolean') return !value;
    return typeof value === 'number'
      ? random.pick([0, 0.1, 1, 2, 3.9, 4, 20, 64, 255, 256])
      : value;
  };
  const { version, numbering, matrix } = file.keywright;
  const { actuation, keywright } = JSON.parse(JSON.stringify(file), change);
  return JSON.stringify({
    ...file,
    actuation,
    keywright: { ...keywright, version, numbering, matrix },
  });
}

/** Gives the keyboard every command of the hub, with likely and unlikely inputs. */
async function runAll(options: RigOptions, seed: number, nearTurns = 0) {
  useFakeClock();
  const random = new Random(seed);
  const rig = await connect({ definition: hostilePad(), ...options });
  const { client, id: keyboard } = rig;
  const faults: string[] = [];
  /** Some commands go on until they are stopped, so none is waited for long. */
  async function call(name: string, input: object) {
    let outcome: { status: string; output?: any } | undefined;
    client.call(name as any, input).then(
      (output) => (outcome = { status: 'done', output }),
      ({ code }) => {
        if (code === 'unsafe-request') faults.push(`${name} ${JSON.stringify(input)}`);
        outcome = { status: 'refused' };
      },
    );
    for (const ms of WAITS_MS) if (!outcome) await elapse(ms);
    return outcome ?? { status: 'running' };
  }
  const { text } = (await call('layout.save', { keyboard })).output;
  const { controls } = menuModelOf(rig.state());
  const likely: Likely = {
    text: () => changed(text, random),
    partial: () => true,
    only: () => 'actuation, lighting, keyboard-settings',
    control: () => random.pick(controls).id,
    setting: () => random.pick(DEVICE_NUMBER_NAMES),
    value: () => random.pick([2, 5, 125, 171, 250, 250]),
    animation: () => random.below(6),
  };
  const pair = () => [4 + random.below(9), 4 + random.below(300)];
  const turns = [...INPUTS, ...Array(nearTurns).fill(NEAR).flat()]
    .map((turn) => ({ ...turn, order: random.below(1e6) }))
    .sort((one, other) => one.order - other.order);
  for (const { name, make } of turns) {
    const ofPair = name === 'deviceSettings.setSnapClick' ? { keys: pair } : undefined;
    for (let left = TRIES; left > 0; left--) {
      if ((await call(name, make(random, { ...likely, ...ofPair }, keyboard))).status !== 'refused')
        break;
    }
  }
  return {
    sent: new Set(keychronRequests(rig.keyboard)),
    forbidden: rig.keyboard.keychron!.forbidden.map((each) => toHex(each.subarray(0, 8))),
    /** The guard is the last line: no service should come as far as that. */
    stoppedByGuard: faults,
  };
}

const ANALOG = ['a9 14', 'a9 1f'];
const SETTINGS = ['a7 06', 'a7 09', 'a7 0a', 'a8 0a', 'a8 08', 'a8 02'];

test.each([
  ['an HE of 2025', { generation: 'he', settings: [] }, ANALOG],
  ['an HE of 2026', {}, [...ANALOG, ...SETTINGS]],
  ['a wireless one', { generation: 'wireless' }, SETTINGS],
] as const)('no command gets a forbidden request to %s', async (name, options, writes) => {
  const { keychron: build } = fullKeychron(options);
  const { sent, forbidden, stoppedByGuard } = await runAll(
    { keychron: build },
    name.length,
    NEAR_TURNS,
  );
  expect([forbidden, stoppedByGuard]).toEqual([[], []]);
  expect(writes.filter((write) => !sent.has(write))).toEqual([]);
});

test('analog firmware of another version is only asked what it is', async () => {
  const { sent } = await runAll({ keychron: { generation: 'he', analogVersion: 2 } }, 1);
  expect([...sent].filter((each) => /^a9 (?!01|10)/.test(each))).toEqual([]);
});

test("another maker's keyboard gets none of Keychron's requests, though it would answer", async () => {
  const { sent } = await runAll({ ...fullKeychron(), definition: hostilePad('0x19F5') }, 2);
  expect(sent).toEqual(new Set());
});

test('a service that went round the guard would be caught', async () => {
  const careless: Family = {
    ...keychron,
    async detect(candidate) {
      const driver = (await keychron.detect(candidate))!;
      const commit = async () => void (await candidate.wire.ask([0xa9, 0x40]));
      const services: typeof driver.services = (context) => {
        const own = driver.services(context);
        return { ...own, keyColors: { ...own.keyColors!, commit } };
      };
      return { ...driver, services };
    },
  };
  const options = {
    keychron: { generation: 'he-2026' },
    families: [careless, ...FAMILIES],
  } as const;
  expect((await runAll(options, 3)).forbidden).toContain('a9 40 00 00 00 00 00 00');
});
