import { beforeEach, describe, expect, test } from 'vitest';
import {
  attachClient,
  connect,
  elapse,
  plugIn,
  type Rig,
  type RigOptions,
  settle,
  useFakeClock,
  virtualKeyboard,
} from '../../../tests/support/hub';
import { toHex } from '../../bytes';
import type { VirtualKeyboard } from '../../virtual/keyboard';
import { fromHex } from '../../virtual/test-board';
import type { CommandName, InputOf } from '../all';
import { KIOSK_ACCESS } from '../kiosk/station';
import { unlockKeyPlaces } from './key-places';

const unlockKeys = [
  [0, 0],
  [1, 2],
] as const;
const LOCKED = { code: 'keyboard-locked' };
const BOOT = 0x7c00;

const locked = (protocol = 6): RigOptions => ({
  vial: {
    protocol,
    unlockKeys,
    tapDances: 1,
    combos: 1,
    keyOverrides: 1,
    altRepeatKeys: 1,
    settings: [],
  },
  factoryKeymap: [[4, 5, 6, 7, 8, 9]],
});

const call = <Name extends CommandName>(rig: Rig, name: Name, input: object = {}) =>
  settle(rig.client.call(name, { keyboard: rig.id, ...input } as InputOf<Name>));

const sent = ({ requests }: VirtualKeyboard, start: string) =>
  requests.filter((request) => toHex(request).startsWith(start));

const writes = ({ requests }: VirtualKeyboard) =>
  requests
    .map((each) => toHex(each))
    .filter((hex) => /^(0[5abf]|1[03]|fe 04|fe 0d 0[2468])/.test(hex));

const hold = (keyboard: VirtualKeyboard) =>
  unlockKeys.forEach(([row, col]) => keyboard.press(row, col));

const shown = ({ client, id }: Rig) => client.state.keyboards[id];

const untilStatus = ({ client, id }: Rig, status: string) =>
  settle(client.until(({ keyboards }) => (keyboards[id]?.status === status ? true : undefined)));

/** Another program's request, whose reply every program gets. */
const fromOther = (keyboard: VirtualKeyboard, hex: string) => keyboard.receive(fromHex(hex));

async function unlock(rig: Rig) {
  await call(rig, 'lock.unlock');
  hold(rig.keyboard);
  await elapse(10_500);
  unlockKeys.forEach(([row, col]) => rig.keyboard.release(row, col));
  expect(rig.state().lock?.status).toBe('unlocked');
}

/** A file of the keyboard as it is, with some changes. */
async function fileWith(rig: Rig, change: (file: Record<string, any>) => void) {
  const file = JSON.parse((await call(rig, 'layout.save')).text);
  file.layers[0][1] = 'KC_Z';
  change(file);
  return { fileName: 'a.json', text: JSON.stringify(file) };
}

beforeEach(useFakeClock);

describe('unlocking', () => {
  test('the hub polls to the end, whatever becomes of the caller, and locks again', async () => {
    const rig = await connect(locked());
    const { keyboard, id } = rig;
    expect(unlockKeyPlaces(rig.state())).toEqual([
      { row: 0, col: 0, keycode: 4, area: 'top-left' },
      { row: 1, col: 2, keycode: 9, area: 'bottom-right' },
    ]);
    await call(rig, 'keymap.set', { layer: 0, row: 0, col: 1, keycode: 'KC_Z' });
    const tab = await attachClient(rig.hub);
    await settle(Promise.all([1, 2].map(() => tab.call('lock.unlock', { keyboard: id }))));
    tab.close();
    await call(rig, 'lock.unlock');
    keyboard.clearRequests();

    hold(keyboard);
    await elapse(5050);
    expect(rig.state().lock).toMatchObject({ status: 'unlocking', progress: 0.5 });
    await expect(call(rig, 'layout.save')).rejects.toMatchObject({ code: 'keyboard-unlocking' });
    keyboard.release(0, 0);
    await elapse(200);
    expect(rig.state().lock?.progress).toBe(0);
    hold(keyboard);
    await elapse(9800);
    // History's pause has come meanwhile, and has waited.
    expect(sent(keyboard, 'fe 07')).toEqual(keyboard.requests);
    await elapse(400);
    expect(rig.state().lock?.status).toBe('unlocked');

    await call(rig, 'edits.undo');
    await call(rig, 'macros.set', { index: 0, script: 'a' });
    expect(keyboard.playMacro(0)).toBe('+04 -04');
    await call(rig, 'lock.unlock');
    await call(rig, 'lock.lock');
    expect([rig.state().lock?.status, keyboard.vial?.lock.isUnlocked]).toEqual(['locked', false]);
    expect([sent(keyboard, 'fe 06'), rig.errors()]).toEqual([[], []]);
  });

  test('readings that are still under way wait for it, and take no echo for a value', async () => {
    const rig = await plugIn({ ...locked(), replyMs: 2, factoryEncoders: [[[12, 13]]] });
    await untilStatus(rig, 'ready');
    await call(rig, 'lock.unlock');
    expect(rig.state().isLoaded).toBe(false);
    await call(rig, 'demo.holdUnlockKeys');
    const state = await settle(rig.loaded());
    expect(state).toMatchObject({ lock: { status: 'unlocked' }, macros: { status: 'ready' } });
    expect(state.encoders?.status === 'ready' && state.encoders.value[0]?.[0]).toEqual([12, 13]);
    expect([state.capabilities.lacks, rig.errors()]).toEqual([[], []]);
  });

  test('an unplug ends it, and it does not keep the hub from stopping', async () => {
    const rig = await connect(locked());
    await call(rig, 'lock.unlock');
    expect((await settle(rig.replug())).lock?.status).toBe('locked');
    await call(rig, 'lock.unlock');
    await settle(rig.hub.stop());
    expect(rig.keyboard.vial?.lock.isUnlocking).toBe(true);
  });

  test.each([
    ['a build without a lock', { vial: { protocol: 6 } }, undefined],
    ['a VIA keyboard', {}, 'no-lock'],
    ['a kiosk', { ...locked(), allow: KIOSK_ACCESS }, 'not-allowed'],
  ])('%s is never sent the start', async (_, options, code) => {
    const rig = await connect(options);
    expect(await call(rig, 'lock.unlock').catch((error) => error.code)).toBe(code);
    expect(sent(rig.keyboard, 'fe 06')).toEqual([]);
  });
});

describe('another program', () => {
  async function foundUnlocking(options: RigOptions) {
    const keyboard = virtualKeyboard(options);
    keyboard.answer(fromHex('fe 06'));
    const rig = await plugIn({ ...options, keyboard });
    await untilStatus(rig, 'unlocking');
    return rig;
  }

  test('has left an unlock, which the hub shows and finishes', async () => {
    const rig = await foundUnlocking(locked());
    expect(unlockKeyPlaces(shown(rig)!).map(({ area }) => area)).toEqual([
      'top-left',
      'bottom-right',
    ]);
    await expect(call(rig, 'layout.save')).rejects.toMatchObject({ code: 'keyboard-unlocking' });
    hold(rig.keyboard);
    await untilStatus(rig, 'ready');
    expect(await settle(rig.loaded())).toMatchObject({ protocol: 9, lock: { status: 'unlocked' } });
    expect(rig.errors()).toEqual([]);
  });

  test('has left an unlock, which a kiosk does not finish', async () => {
    const rig = await foundUnlocking({ ...locked(), allow: KIOSK_ACCESS });
    hold(rig.keyboard);
    await elapse(15_000);
    expect([shown(rig)?.status, sent(rig.keyboard, 'fe 07')]).toEqual(['unlocking', []]);
  });

  test('has started to unlock a build without a lock, which must be replugged', async () => {
    const rig = await foundUnlocking({ vial: { protocol: 6 } });
    expect(shown(rig)).toMatchObject({ problem: { code: 'unlock-stuck' } });
    expect((await settle(rig.replug())).lock?.status).toBe('none');
  });

  test('unlocks and locks, undisturbed by our polls, and the state follows', async () => {
    const rig = await connect(locked());
    const { keyboard } = rig;
    fromOther(keyboard, 'fe 06');
    hold(keyboard);
    for (let poll = 1; poll <= 50; poll++) {
      await elapse(200);
      if (poll === 26)
        expect(shown(rig)).toMatchObject({ status: 'unlocking', lock: { progress: 0.5 } });
      fromOther(keyboard, 'fe 07');
    }
    expect(keyboard.vial?.lock.isUnlocked).toBe(true);
    await untilStatus(rig, 'ready');
    expect((await settle(rig.loaded())).lock?.status).toBe('unlocked');
    fromOther(keyboard, 'fe 08');
    await elapse(10);
    expect(rig.state().lock?.status).toBe('locked');
  });

  test.each([
    ['layout.save', {}],
    ['keymap.set', { layer: 0, row: 0, col: 0, keycode: 'KC_NO' }],
    ['encoders.set', { layer: 0, encoder: 0, clockwise: true, keycode: 'KC_A' }],
    ['macros.get', { index: 0 }],
  ] as const)(
    'starts an unlock unheard, and %s takes no echo for an answer',
    async (name, input) => {
      const rig = await connect(locked());
      const snapshots = () => settle(rig.client.call('history.list', {}));
      const before = await snapshots();
      rig.keyboard.answer(fromHex('fe 06'));
      await expect(call(rig, name, input)).rejects.toMatchObject({ code: 'keyboard-unlocking' });
      await untilStatus(rig, 'unlocking');
      expect(await snapshots()).toEqual(before);
    },
  );
});

describe('while locked', () => {
  test.each([
    [6, 'macros.set', { index: 0, script: 'b' }],
    [6, 'debug.clearMacros', {}],
    [6, 'debug.jumpToBootloader', {}],
    [6, 'debug.benchmarkSwitches', {}],
    [3, 'matrix.watch', { lease: 1 }],
    [6, 'encoders.set', { layer: 0, encoder: 0, clockwise: true, keycode: 'QK_BOOT' }],
    [4, 'keymap.set', { layer: 0, row: 0, col: 0, keycode: 'QK_BOOT' }],
    [
      5,
      'keymap.setMany',
      { keys: ['KC_Z', 'QK_BOOT'].map((keycode, col) => ({ layer: 0, row: 0, col, keycode })) },
    ],
  ] as const)('protocol %i refuses %s before any write', async (protocol, name, input) => {
    const rig = await connect(locked(protocol));
    await expect(call(rig, name, input)).rejects.toMatchObject(LOCKED);
    expect([writes(rig.keyboard), rig.errors()]).toEqual([[], []]);
  });

  test.each<[number, string, (file: Record<string, any>) => unknown]>([
    [6, 'a macro', (file) => (file.macros[1] = 'hi')],
    [6, 'a knob', (file) => (file.encoders[0][1][0] = 'QK_BOOT')],
    [6, 'a tap dance', ({ keywright }) => (keywright.tapDances[0].hold = 'QK_BOOT')],
    [6, 'a combo', ({ keywright }) => (keywright.combos[0].output = 'QK_BOOT')],
    [5, 'an override', ({ keywright }) => (keywright.keyOverrides[0].replacement = 'QK_BOOT')],
    [6, 'a repeat key', ({ keywright }) => (keywright.altRepeatKeys[0].lastKey = 'QK_BOOT')],
    [4, 'a key', (file) => (file.layers[1][0] = 'QK_BOOT')],
  ])(
    'on protocol %i, a load with %s says so first, and works once unlocked',
    async (protocol, _, change) => {
      const rig = await connect(locked(protocol));
      const file = await fileWith(rig, change);
      const notes = async () =>
        (await call(rig, 'layout.preview', file)).notes.map(({ code }) => code);
      expect(await notes()).toContain('needs-unlock');
      await expect(call(rig, 'layout.load', file)).rejects.toMatchObject(LOCKED);
      expect(writes(rig.keyboard)).toEqual([]);
      await unlock(rig);
      expect(await call(rig, 'layout.load', file)).toMatchObject({ changeCount: 2 });
      expect((await call(rig, 'layout.preview', file)).changes).toEqual([]);
    },
  );

  test('a newer build takes the bootloader key in a load and a paste, as single keys', async () => {
    const rig = await connect(locked());
    const file = await fileWith(rig, (each) => {
      each.layers[0][2] = 'QK_BOOT';
      each.keywright.combos[0].key1 = 'QK_BOOT';
    });
    expect((await call(rig, 'layout.preview', file)).notes).toEqual([]);
    await call(rig, 'layout.load', file);
    await call(rig, 'layers.copy', { layer: 0 });
    await call(rig, 'layers.paste', { layer: 1 });
    expect([0, 1, 2].map((col) => rig.keyboard.keycodeAt(1, 0, col))).toEqual([4, 0x1d, BOOT]);
  });

  test('an undo that another program has locked out writes nothing, and can be tried again', async () => {
    const rig = await connect(locked());
    await unlock(rig);
    await call(rig, 'layout.load', await fileWith(rig, (file) => (file.macros[0] = 'a')));
    rig.keyboard.answer(fromHex('fe 08'));
    rig.keyboard.clearRequests();
    await expect(call(rig, 'edits.undo')).rejects.toMatchObject(LOCKED);
    expect([writes(rig.keyboard), rig.state().lock?.status]).toEqual([[], 'locked']);
    await unlock(rig);
    await call(rig, 'edits.undo');
    expect([rig.keyboard.playMacro(0), rig.keyboard.keycodeAt(0, 0, 1)]).toEqual(['', 5]);
  });

  test('a macro save that an unplug has cut off waits for the unlock, and loses nothing', async () => {
    let pullsAt = Infinity;
    const rig: Rig = await connect({
      ...locked(),
      onEeprom: () => void (--pullsAt === 0 && rig.keyboard.unplug()),
    });
    await unlock(rig);
    await call(rig, 'macros.set', { index: 1, script: 'b' });
    pullsAt = 2;
    await expect(call(rig, 'macros.set', { index: 0, script: 'a'.repeat(60) })).rejects.toThrow();
    rig.keyboard.clearRequests();
    const { notices, capabilities } = await settle(rig.replug());
    expect([notices.map(({ code }) => code), capabilities.lacks]).toEqual([
      ['macro-save-waiting'],
      [],
    ]);
    await expect(call(rig, 'macros.repair')).rejects.toMatchObject(LOCKED);
    await expect(call(rig, 'macros.recover', { choice: 'finish' })).rejects.toMatchObject(LOCKED);
    expect(writes(rig.keyboard)).toEqual([]);
    await unlock(rig);
    await call(rig, 'macros.recover', { choice: 'finish' });
    expect((await call(rig, 'macros.get', { index: 0 })).sizeBytes).toBe(60);
    expect(rig.keyboard.playMacro(1)).toBe('+05 -05');
  });
});

describe('the matrix tester', () => {
  test('is not offered before protocol 3', async () => {
    expect((await connect(locked(2))).state().capabilities.switchMatrix).toBe('none');
  });

  test('works once unlocked, and stops when the keyboard is locked behind its back', async () => {
    const rig = await connect(locked(3));
    const seen: string[] = [];
    rig.client.on('matrix.changed', ({ down }) => seen.push(...down));
    rig.client.on('matrix.ended', ({ problem }) => seen.push(problem.code));
    await unlock(rig);
    await call(rig, 'matrix.watch', { lease: 1 });
    rig.keyboard.clearRequests();
    await elapse(20);
    rig.keyboard.press(1, 1);
    await elapse(20);
    expect(sent(rig.keyboard, '02 03')).toEqual(rig.keyboard.requests);
    rig.keyboard.answer(fromHex('fe 08'));
    await elapse(20);
    expect([seen, rig.state().capabilities.lacks]).toEqual([['1,1', 'keyboard-locked'], []]);
  });
});
