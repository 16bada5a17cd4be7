import { expect, test } from 'vitest';
import { viaFile, writeIds } from '../../../../tests/support/backups';
import { before } from '../../../../tests/support/mortal-hub';
import {
  elsewhere,
  macrosOn,
  openPad,
  type Pad,
  reflash,
  restoreOffered,
} from '../../../../tests/support/visits';
import { COLLECTIONS } from '../../../hub/store';
import { handOver } from '../../handover/hand-over';

const omit = ({ client }: Pad) => client.call('history.chooseMacros', { choice: 'omit' });
const mark = ({ client, id }: Pad, isPrivate = true) =>
  client.call('history.setPrivate', { keyboard: id, index: 0, isPrivate });
const stored = async ({ store }: Pad) =>
  JSON.stringify(await Promise.all(COLLECTIONS.map((name) => store.list(name))));
const emptyMacros = viaFile({ macros: ['', '', ''] });

async function withMacros(options?: Parameters<typeof openPad>[0]): Promise<Pad> {
  const pad = await openPad(options);
  await pad.setMacro(0, 'hunter2');
  await pad.setMacro(1, 'hello');
  return pad;
}

test('the macros that a load empties are in the snapshot before it, unasked', async () => {
  const pad = await withMacros();
  await pad.load(emptyMacros);
  await pad.restore((await pad.list()).find(({ reason }) => reason === 'load')!.id);
  expect(macrosOn(pad.keyboard)).toEqual(['hunter2', 'hello', '']);
});

test('the user is told once in each place, and only when a macro is stored', async () => {
  const pad = await openPad();
  expect(pad.state().history?.macroNoticeDue).toEqual([]);
  await pad.setMacro(0, 'a');
  await pad.client.call('history.noteTold', { place: 'terminal' });
  expect((await pad.replug()).history).toMatchObject({
    macros: 'unasked',
    macroNoticeDue: ['page'],
  });
});

test('opting out removes them everywhere, and holds until the user opts in', async () => {
  const pad = await withMacros();
  const { id } = await pad.take();
  await pad.client.call('history.rename', { id, name: 'Mine' });
  before(pad.keyboard, [0x05], () => pad.keyboard.faults.unplugAfter(1));
  await expect(pad.load(emptyMacros)).rejects.toThrow('cut off');
  await pad.replug();
  await omit(pad);
  await pad.setMacro(2, 'hunter2 again');
  expect(await stored(pad)).not.toContain('hunter2');
  expect(await pad.list()).toContainEqual(
    expect.objectContaining({ id, name: 'Mine', hasMacros: false }),
  );
  await pad.restore(id);
  expect(macrosOn(pad.keyboard)).toEqual(['hunter2', 'hello', 'hunter2 again']);
  await pad.client.call('history.chooseMacros', { choice: 'store' });
  expect(await stored(pad)).toContain('hunter2 again');
});

test('a private macro leaves every snapshot, also where it was in another slot', async () => {
  const pad = await openPad();
  for (const [index, script] of [
    [2, 'hunter2'],
    [2, ''],
    [0, 'hunter1'],
    [0, 'hunter2'],
    [1, 'hello'],
  ] as const) {
    await pad.setMacro(index, script);
  }
  await mark(pad);
  await pad.setMacro(0, 'hunter3');
  expect(await stored(pad)).not.toContain('hunter');
  expect(JSON.parse((await pad.save()).text).macros[0]).toBe('hunter3');

  reflash(pad.keyboard);
  expect((await pad.replug()).history?.privateMacros).toEqual([0]);
  await pad.setMacro(0, 'hunter4');
  const { notes } = await restoreOffered(pad);
  expect(notes.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Macro 0: It is private/),
  ]);
  expect(macrosOn(pad.keyboard)).toEqual(['hunter4', 'hello', '']);
  await mark(pad, false);
  expect(await stored(pad)).toContain('hunter4');
});

test.each<[string, (pad: Pad) => Promise<unknown>]>([
  ['by hand', (pad) => pad.setMacro(2, 'hunter2').then(() => pad.setMacro(0, ''))],
  ['by a load', (pad) => pad.load(viaFile({ macros: ['', 'hello', 'hunter2'] }))],
  [
    'by another program',
    (pad) => {
      elsewhere(pad.keyboard, '0f 00 00 10 00 68 65 6c 6c 6f 00 68 75 6e 74 65 72 32 00');
      return pad.take();
    },
  ],
])('a private macro that is moved to another slot %s stays private', async (_, move) => {
  const pad = await withMacros();
  await mark(pad);
  await move(pad);
  expect(macrosOn(pad.keyboard)).toEqual(['', 'hello', 'hunter2']);
  expect(pad.state().history?.privateMacros).toEqual([0, 2]);
  await pad.replug();
  expect(await stored(pad)).not.toContain('hunter2');
});

test('a mark spares the same slot of a keyboard with another serial number', async () => {
  const one = await withMacros({ serialNumber: 'A17' });
  const other = await openPad({ serialNumber: 'B28', store: one.store });
  await other.setMacro(0, 'public');
  await mark(one);
  expect(await stored(one)).toContain('public');
  expect(other.state().history?.privateMacros).toEqual([]);
});

test.each([
  ['omitted', omit, 'macros-not-stored', 'M0, M1'],
  ['private', mark, 'private-macros-at-risk', 'M0'],
])('a load or a reset that would destroy %s macros needs a yes', async (_, hide, code, slots) => {
  const pad = await withMacros();
  const { client, id: keyboard } = pad;
  await hide(pad);
  pad.keyboard.clearRequests();
  const problem = { code, params: { slots } };
  expect((await pad.preview(emptyMacros)).risk).toMatchObject(problem);
  await expect(pad.load(emptyMacros)).rejects.toMatchObject({ problem });
  for (const command of ['resetEeprom', 'clearMacros', 'jumpToBootloader'] as const) {
    await expect(client.call(`debug.${command}`, { keyboard })).rejects.toMatchObject({ problem });
  }
  expect(writeIds(pad.keyboard)).toEqual([]);
  // These destroy nothing: one has no macros, and one only moves them.
  await pad.load(viaFile());
  await pad.load(viaFile({ macros: ['hello', 'hunter2'] }));
  await pad.load(emptyMacros, false, true);
  expect(macrosOn(pad.keyboard)).toEqual(['', '', '']);
});

test('what a page was told to forget, the daemon forgets too, and the later word counts', async () => {
  const [daemon, page] = [await withMacros({ serialNumber: 'A17' }), await withMacros()];
  const move = () => handOver(page.store, (batch) => daemon.client.call('history.import', batch));
  await mark(page);
  await move();
  expect(await stored(daemon)).not.toContain('hunter2');
  await mark(daemon, false);
  await move();
  expect(daemon.state().history?.privateMacros).toEqual([]);
  await omit(page);
  await move();
  expect(await stored(daemon)).not.toContain('hello');
});
