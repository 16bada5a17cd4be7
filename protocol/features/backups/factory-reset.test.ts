import { expect, test, vi } from 'vitest';
import { writeIds } from '../../../tests/support/backups';
import { type RigOptions, settle, useFakeClock } from '../../../tests/support/hub';
import { before } from '../../../tests/support/mortal-hub';
import {
  elsewhere,
  macrosOn,
  openPad,
  type Pad,
  reflash,
  verdict,
} from '../../../tests/support/visits';
import { createDemo } from '../../virtual/demos';

const reset = (pad: Pad, force?: boolean) =>
  settle(pad.client.call('layout.reset', { keyboard: pad.id, force }));

async function edited(options?: RigOptions): Promise<Pad> {
  const pad = await openPad(options);
  for (const col of [0, 1, 2]) await settle(pad.setKey(0, col, 'KC_F13'));
  return pad;
}

test.each(['seventy-five', 'vial'] as const)(
  '%s is reset, with no alarm, and undone',
  async (demo) => {
    const keyboard = createDemo(demo);
    const factory = keyboard.eeprom();
    const pad = await edited({ keyboard });
    if (demo === 'vial') elsewhere(keyboard, 'fe 0d 02 00 04 00 05 00 06 00 07 00 c8 00');
    const own = keyboard.eeprom();
    const { changeCount, snapshotId } = await reset(pad);
    expect([changeCount, keyboard.eeprom()]).toEqual([demo === 'vial' ? 4 : 3, factory]);
    expect((await pad.list()).slice(0, 2)).toMatchObject([
      { reason: 'factory' },
      { reason: 'reset', id: snapshotId, isKept: true },
    ]);
    expect(verdict(pad.state().history!)).toBe('none');
    expect(await pad.client.call('edits.undo', { keyboard: pad.id })).toBe('reset');
    expect(keyboard.eeprom()).toEqual(own);
    await reset(pad);
    expect((await reset(pad)).changeCount).toBe(0);
    expect(verdict((await pad.replug()).history!)).toBe('none');
    expect(pad.errors()).toEqual([]);
  },
);

test('without a snapshot there is no reset, even by force', async () => {
  const pad = await edited();
  vi.spyOn(pad.store, 'write').mockRejectedValue(new Error('disk full'));
  await expect(reset(pad, true)).rejects.toMatchObject({ code: 'snapshot-failed' });
  expect(writeIds(pad.keyboard)).not.toContain(0x06);
});

test('a private macro needs a yes, and is not stored', async () => {
  const pad = await edited();
  await pad.setMacro(0, 'hunter2');
  await pad.client.call('history.setPrivate', { keyboard: pad.id, index: 0, isPrivate: true });
  await expect(reset(pad)).rejects.toMatchObject({ code: 'private-macros-at-risk' });
  await reset(pad, true);
  expect([pad.keyboard.keycodeAt(0, 0, 0), macrosOn(pad.keyboard, 1)]).toEqual([0, ['hunter2']]);
  expect(JSON.stringify(await pad.store.list('snapshots'))).not.toContain('hunter2');
});

test.each([
  ['refused', 'factory-refused'],
  ['silent', 'factory-refused'],
  ['echoed', 0],
  ['unanswered', 3],
] as const)(
  'a reset that is %s gives %s, and later changes are judged as ever',
  async (odd, result) => {
    useFakeClock();
    const pad = await edited({ quirks: { requests: { '06': odd } } });
    const outcome = reset(pad).then(
      ({ changeCount }) => changeCount,
      ({ code }) => code,
    );
    expect(await outcome).toBe(result);
    elsewhere(pad.keyboard, '05 01 00 00 00 04');
    expect(verdict((await settle(pad.replug())).history!)).toBe('changed');
  },
);

test('a keyboard that restarts on a reset does not look wiped, but after a reflash it does', async () => {
  const pad = await edited();
  before(pad.keyboard, [0x06], () => pad.keyboard.faults.unplugAfter(1));
  await expect(reset(pad)).rejects.toMatchObject({ code: 'factory-unconfirmed' });
  const { history } = await pad.replug();
  expect([pad.keyboard.keycodeAt(0, 0, 0), verdict(history!)]).toEqual([0, 'none']);
  await pad.restore((await pad.list()).find(({ reason }) => reason === 'reset')!.id);
  reflash(pad.keyboard);
  expect(verdict((await pad.replug()).history!)).toBe('wiped');
});
