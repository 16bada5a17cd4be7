import { beforeEach, describe, expect, test, vi } from 'vitest';
import { viaFile } from '../../tests/support/backups';
import { connect, elapse, plugIn, settle, useFakeClock } from '../../tests/support/hub';
import { filledPad, storedOn } from '../../tests/support/odd-firmware';
import { computer, openPad, reflash, restoreOffered, verdict } from '../../tests/support/visits';
import type { OddAnswer } from '../virtual/quirks';

beforeEach(useFakeClock);

const all = (answer: OddAnswer, ...ids: string[]) => ({
  requests: Object.fromEntries(ids.map((id) => [id, answer])),
});
const codes = (problems: readonly { code: string }[]) => problems.map(({ code }) => code);

test('a feature goes off while connected, with its reason, until the next connection', async () => {
  const pad = await openPad();
  pad.keyboard.odd.quirks = all('silent', '0e');
  await expect(settle(pad.setMacro(0, 'a'))).rejects.toMatchObject({ code: 'lacks-macros' });
  expect(pad.state()).toMatchObject({
    capabilities: { macros: false, lacks: ['macros'] },
    macros: { status: 'unsupported' },
    notices: [{ code: 'lacks-macros' }],
  });
  pad.keyboard.odd.quirks = {};
  expect((await settle(pad.replug())).capabilities).toMatchObject({ macros: true, lacks: [] });
});

test.each(['echoed', 'silent'] as const)('keys that are %s are no empty keymap', async (answer) => {
  const rig = await plugIn({ quirks: all(answer, '04', '12') });
  await elapse(10_000);
  rig.keyboard.clearRequests();
  await elapse(600_000);
  const shown = { status: 'unsupported', problem: { code: 'keys-unreadable' } };
  expect(rig.client.state.keyboards[rig.id]).toMatchObject(shown);
  expect(rig.keyboard.requests).toEqual([]);
  expect((await rig.client.call('history.list', {})).entries).toEqual([]);
});

test('a layer that old firmware turns out not to have is not written over what lies behind', async () => {
  const keyboard = filledPad('first', { protocol: 9, layers: 2, quirks: all('refused', '11') });
  const pad = await openPad({ keyboard });
  const before = keyboard.eeprom();
  const set = (layer: number) =>
    settle(
      pad.client.call('keymap.set', { keyboard: pad.id, layer, row: 0, col: 0, keycode: 'KC_Z' }),
    );
  for (const layer of [2, 3]) {
    await expect(set(layer)).rejects.toMatchObject({ code: 'keycode-not-kept' });
  }
  const layers = [2, 3].map(() => ['KC_Y', ...Array<string>(5).fill('KC_NO')]);
  const [base] = JSON.parse((await settle(pad.save())).text).layers as string[][];
  const file = viaFile({ layers: [base, Array(6).fill('KC_NO'), ...layers] });
  await expect(settle(pad.load(file))).rejects.toMatchObject({ code: 'load-rolled-back' });
  expect(keyboard.eeprom()).toEqual(before);
  await set(1);
  expect(keyboard.keycodeAt(1, 0, 0)).toBe(0x1d);
});

test('a value that equals the probe is read as it is', async () => {
  const { state } = await connect({ factoryKeymap: [[0xa500], [0x5a00]] });
  expect(state().keymap?.map((keys) => keys?.[0])).toEqual([0xa500, 0x5a00, 0, 0]);
});

test.each([
  ['echoed', 'keycode-not-kept'],
  ['silent', 'lacks-keyWriting'],
] as const)('a remap that is %s both ways fails, and so does a load', async (answer, code) => {
  const pad = await openPad({ quirks: all(answer, '05', '13') });
  await expect(settle(pad.setKey(0, 0, 'KC_A'))).rejects.toMatchObject({ code });
  const problem = { code: 'load-rolled-back', cause: { code } };
  await expect(settle(pad.load(viaFile()))).rejects.toMatchObject({ problem });
  expect(pad.state().keymap?.[0]?.[0]).toBe(0);
});

test('a load counts only what was taken, and fails if that is nothing', async () => {
  const pad = await openPad({ quirks: all('echoed', '0f') });
  const file = viaFile({ macros: ['a'] });
  const result = await settle(pad.load(file));
  expect(result).toMatchObject({ changeCount: 1, notes: [{ code: 'lacks-macroWriting' }] });
  expect(codes((await settle(pad.preview(file))).notes)).toEqual(['lacks-macroWriting']);
  await expect(settle(pad.load(file))).rejects.toMatchObject({ code: 'load-rolled-back' });
});

test('a macro save that can no longer be read back fails, and the next connection finishes it', async () => {
  const pad = await openPad({
    onReport(direction, [id]) {
      if (direction === '>' && id === 0x0f && isFailing)
        pad.keyboard.odd.quirks = all('silent', '0e');
    },
  });
  let isFailing = true;
  await expect(settle(pad.setMacro(0, 'a'))).rejects.toMatchObject({ code: 'macros-not-restored' });
  [isFailing, pad.keyboard.odd.quirks] = [false, {}];
  await settle(pad.replug());
  expect(pad.keyboard.playMacro(0)).toBe('+04 -04');
});

test('firmware that hangs at a request is not connected to for ever', async () => {
  const rig = await plugIn({
    onReport: (direction, [id]) => {
      if (direction !== '>' || id !== 0x0e) return;
      rig.keyboard.faults.asleep = true;
      setTimeout(() => rig.keyboard.faults.clear(), 6000);
    },
  });
  await elapse(200_000);
  rig.keyboard.clearRequests();
  await elapse(200_000);
  expect(rig.keyboard.requests).toEqual([]);
  expect(rig.client.state.keyboards[rig.id]?.status).toBe('not-answering');
});

describe.each(['refused', 'evision', 'silent'] as const)('where it is %s', (answer) => {
  test('the switch matrix goes off, and the keyboard stays', async () => {
    const { client, id, state } = await connect({ quirks: all(answer, '02 03') });
    const measure = () => settle(client.call('debug.benchmarkSwitches', { keyboard: id }));
    await expect(measure()).rejects.toMatchObject({ code: 'lacks-switchMatrix' });
    await expect(measure()).rejects.toMatchObject({ code: 'lacks-switchMatrix' });
    expect(state().capabilities.switchMatrix).toBe('none');
  });

  test('resets go out once, and are not called done', async () => {
    const { client, id, keyboard } = await connect({ quirks: all(answer, '0a', '0b') });
    const reset = settle(client.call('debug.resetEeprom', { keyboard: id }));
    await expect(reset).rejects.toMatchObject({
      code: answer === 'refused' ? 'reset-refused' : 'unconfirmed',
    });
    const jump = settle(client.call('debug.jumpToBootloader', { keyboard: id }));
    await expect(jump).rejects.toMatchObject({ code: 'jump-refused' });
    expect(keyboard.requests.filter(([first]) => first === 0x0a || first === 0x0b)).toHaveLength(2);
  });

  test('macros are cleared without the command for it', async () => {
    const { client, id, keyboard } = await connect({
      keyboard: filledPad('first', { quirks: all(answer, '10') }),
    });
    await settle(client.call('debug.clearMacros', { keyboard: id }));
    expect(keyboard.macroBuffer().some(Boolean)).toBe(false);
  });
});

test('a matrix that is answered twice is shown without falling behind', async () => {
  const { client, id, keyboard, errors } = await connect({
    replyMs: 6,
    quirks: all('twice', '02 03'),
  });
  const heard = vi.fn();
  client.on('matrix.changed', heard);
  await client.call('matrix.watch', { keyboard: id, lease: 1 });
  await elapse(1000);
  keyboard.press(1, 2);
  await elapse(30);
  expect(heard).toHaveBeenLastCalledWith(expect.objectContaining({ down: ['1,2'] }));
  expect(errors()).toEqual([]);
});

describe('history', () => {
  const GAPS = all('echoed', '11', '02', '08', '0e', '14');

  test('takes a partial reading for no wipe, and keeps the whole layout on offer', async () => {
    const keyboard = filledPad('first', { layers: 6, firmwareVersion: 7 });
    keyboard.answer(Uint8Array.of(0x05, 5, 0, 0, 0, 9));
    const visit = computer();
    const { latestId } = await visit(keyboard);

    keyboard.odd.quirks = GAPS;
    const partial = await visit(keyboard, async (pad) => {
      await pad.setKey(0, 0, 'KC_Z');
      const [newest] = await pad.list();
      expect(newest?.unread).toEqual(['layers', 'encoders', 'layoutOptions', 'macros', 'settings']);
      const { warnings } = await pad.client.call('history.export', { id: newest!.id });
      expect(codes(warnings)).toContain('unread-macros');
      expect(codes((await pad.save()).warnings)).toContain('skipped-layers');
      expect((await pad.exported(latestId!)).macros).toEqual(['hi', '']);
    });
    expect(verdict(partial)).toBe('none');

    const before = storedOn(keyboard);
    keyboard.odd.quirks = {};
    reflash(keyboard);
    expect(verdict(await visit(keyboard, restoreOffered))).toBe('wiped');
    expect(storedOn(keyboard)).toEqual(before);
    expect(keyboard.keycodeAt(5, 0, 0)).toBe(9);
  });

  test('makes no snapshot of a partial reading in which nothing is new', async () => {
    const keyboard = filledPad('first');
    const visit = computer();
    const { latestId } = await visit(keyboard);
    keyboard.odd.quirks = GAPS;
    expect(await visit(keyboard)).toMatchObject({ latestId });
  });

  test('asks before a reset that may erase macros which could not be read', async () => {
    const { client, id } = await connect({ quirks: all('refused', '0e') });
    const reset = settle(client.call('debug.resetEeprom', { keyboard: id }));
    await expect(reset).rejects.toMatchObject({ code: 'unread-macros-at-risk' });
  });
});
