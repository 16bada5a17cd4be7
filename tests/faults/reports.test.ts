import { beforeEach, describe, expect, test } from 'vitest';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { connect, settle, useFakeClock, virtualKeyboard } from '../support/hub';
import type { RigOptions } from '../support/hub';

beforeEach(useFakeClock);

const whole = (bytes: number[]) => Uint8Array.from({ length: 32 }, (_, at) => bytes[at] ?? 0);

/** Another program's reply comes just before ours, at each step that `when` picks. */
function interject(keyboard: VirtualKeyboard, bytes: number[], when: (step: number) => boolean) {
  const receive = keyboard.receive.bind(keyboard);
  let step = 0;
  keyboard.receive = (report) => {
    if (when(step++)) keyboard.notify(whole(bytes));
    receive(report);
  };
}

type Fault = (keyboard: VirtualKeyboard, skip: number) => void;
const foreign =
  (...bytes: number[]): Fault =>
  (keyboard, skip) =>
    interject(keyboard, bytes, (step) => step === skip);

/** Vial's own replies begin with a value, whose damage nobody could tell. Their echo is a tag. */
function damageEcho(keyboard: VirtualKeyboard, skip: number): void {
  const receive = keyboard.receive.bind(keyboard);
  let step = 0;
  keyboard.receive = (report) => {
    const at = keyboard.vial && report[0] === 0xfe ? 28 : 0;
    if (step++ === skip) keyboard.faults.damageEcho(1, { at });
    receive(report);
  };
}

const FAULTS = Object.entries<Fault>({
  lost: ({ faults }, skip) => faults.drop(1, { skip }),
  'thrice lost': ({ faults }, skip) => faults.drop(3, { skip }),
  late: ({ faults }, skip) => faults.delay(1, { ms: 700, skip }),
  'very late': ({ faults }, skip) => faults.delay(2, { ms: 1700, skip }),
  damaged: damageEcho,
  short: ({ faults }, skip) => faults.shorten(1, { skip }),
  empty: ({ faults }, skip) => faults.shorten(1, { skip, length: 0 }),
  'foreign key': foreign(0x04, 0, 0, 0, 0, 4),
  'foreign refusal': foreign(0xff),
  'foreign save': foreign(0x09),
});

/** Each report of connecting is a connection of its own here, so it has one of everything. */
const SMALL_VIAL = {
  ...{ protocol: 6, tapDances: 1, combos: 1, keyOverrides: 1, altRepeatKeys: 1, settings: [7] },
  definition: JSON.stringify({
    matrix: { rows: 2, cols: 3 },
    layouts: { keymap: [['0,0', `0,0${'\n'.repeat(9)}e`]] },
  }),
};

const BOARDS: RigOptions[] = [
  { protocol: 7 },
  { protocol: 9 },
  { vial: SMALL_VIAL, layers: 2, macroCount: 1 },
  { protocol: 13 },
];
const contents = {
  factoryKeymap: [
    [4, 5, 6, 7, 8, 9],
    [10, 11],
  ],
  factoryEncoders: [[[12, 13]]],
  replyMs: 2,
};
/** Snapshots have random ids. */
const alike = (state: ReadyKeyboard) => ({ ...state, history: { ...state.history, latestId: '' } });
const remap = { layer: 1, row: 0, col: 1, keycode: 0x1234 };

describe.each(BOARDS)('on board %#', (board) => {
  test.each(FAULTS)('a %s reply at any step of connecting changes nothing', async (_, fault) => {
    const clean = await connect({ ...board, ...contents });
    for (let step = 0; step < clean.keyboard.requests.length; step++) {
      const keyboard = virtualKeyboard({ ...board, ...contents });
      fault(keyboard, step);
      const { state } = await connect({ keyboard });
      expect(alike(state()), `step ${step}`).toEqual(alike(clean.state()));
      expect(keyboard.eeprom()).toEqual(clean.keyboard.eeprom());
    }
  });

  test("another program's reply before each of ours changes nothing", async () => {
    const keyboard = virtualKeyboard({ ...board, ...contents });
    interject(keyboard, [0x09], () => true);
    const { state, errors } = await connect({ keyboard });
    expect(alike(state())).toEqual(alike((await connect({ ...board, ...contents })).state()));
    expect(errors()).toEqual(new Array(5).fill('incorrect-response'));
  });
});

test.each(FAULTS)('a %s reply at either step of a remap does not spoil it', async (_, fault) => {
  for (const step of [0, 1]) {
    const { client, keyboard, id, state } = await connect(contents);
    fault(keyboard, step);
    await settle(client.call('keymap.set', { keyboard: id, ...remap }));
    expect(keyboard.keycodeAt(1, 0, 1)).toBe(0x1234);
    expect(state().keymap?.[1]).toEqual([10, 0x1234, 0, 0, 0, 0]);
  }
});

test('a late reply at any step is not blamed on another program', async () => {
  const clean = await connect(contents);
  for (let skip = 0; skip < clean.keyboard.requests.length; skip++) {
    const keyboard = virtualKeyboard(contents);
    keyboard.faults.delay(3, { ms: 700, skip });
    expect((await connect({ keyboard })).errors(), `step ${skip}`).toEqual([]);
  }
});

test("another program's refusal does not make a slow keyboard unsupported", async () => {
  const keyboard = virtualKeyboard({ replyMs: 80 });
  foreign(0xff)(keyboard, 0);
  expect((await connect({ keyboard })).state().protocol).toBe(12);
});

test('a keyboard that is unplugged at any step of connecting goes, and comes back', async () => {
  const clean = await connect(contents);
  for (let reports = 1; reports <= clean.keyboard.requests.length; reports++) {
    const { client, keyboard, replug, errors } = await connect(contents);
    keyboard.faults.unplugAfter(reports);
    await settle(client.call('keyboards.reconnect', { keyboard: clean.id }));
    await settle(client.until(({ keyboards }) => (clean.id in keyboards ? undefined : true)));
    expect(alike(await settle(replug()))).toEqual(alike(clean.state()));
    expect(errors()).toEqual([]);
  }
});

test.each([true, false])('a remap cut by an unplug fails (applied: %s)', async (applied) => {
  const { client, keyboard, id, replug } = await connect(contents);
  keyboard.faults.unplugAfter(1, { applied });
  const call = settle(client.call('keymap.set', { keyboard: id, ...remap }));
  await expect(call).rejects.toMatchObject({ code: 'unplugged' });
  expect((await settle(replug())).keymap?.[1]?.[1]).toBe(applied ? 0x1234 : 11);
});

test.each([
  ['macro', [0x0e, 0, 0, 28]],
  ['macro write', [0x0f, 0, 0, 28]],
  ['damaged macro', [0x4e, 0, 0, 28]],
  ['matrix', [0x02, 0x03]],
  ['damaged matrix', [0x02, 0x43]],
])('the log holds no bytes of a %s report', async (_, header) => {
  const keyboard = virtualKeyboard();
  foreign(...header, 0xab, 0xcd)(keyboard, 0);
  const { client, errors } = await connect({ keyboard });
  expect(errors()).toEqual(['incorrect-response']);
  expect(JSON.stringify(client.state.errors)).not.toContain('ab cd');
});
