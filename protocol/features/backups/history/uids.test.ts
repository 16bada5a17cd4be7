import { expect, test } from 'vitest';
import { layerOf } from '../../../../tests/support/backups';
import { vialPad } from '../../../../tests/support/vial';
import {
  computer,
  elsewhere,
  openPad,
  type Pad,
  reflash,
  restoreOffered,
  verdict,
} from '../../../../tests/support/visits';
import { MemoryStore } from '../../../hub/memory-store';
import { handOver } from '../../handover/hand-over';
import { archiveOf } from './archive';
import { keptDefinition } from './kept-definitions';

/** They differ in the last bit alone, which a number would round away. */
const [A, B] = [0xf1e2d3c4b5a69788n, 0xf1e2d3c4b5a69789n];
const OTHER_IDS = { vendorId: '0x1209', productId: '0x0001' };

const ownEntries = async ({ client, state }: Pad, limit?: number) => {
  const entries = [];
  let after: string | undefined;
  do {
    const page = await client.call('history.list', { model: state().model, after, limit });
    entries.push(...page.entries);
    after = page.next;
  } while (after);
  return entries;
};

test('two uids with the same USB ids have two histories, and one uid has one under any ids', async () => {
  const visit = computer();
  const first = vialPad({ uid: A });
  await visit(first, async (pad) => {
    for (const col of [0, 1, 2]) await pad.setKey(0, col, 'KC_A');
  });
  const other = await visit(vialPad({ uid: B }), async (pad) => {
    expect((await ownEntries(pad)).map(({ model }) => model)).toEqual(['vial:f1e2d3c4b5a69789']);
  });
  expect([verdict(other), verdict(await visit(first))]).toEqual(['none', 'none']);

  const rebuilt = vialPad({ uid: A }, OTHER_IDS);
  expect(verdict(await visit(rebuilt, restoreOffered))).toBe('wiped');
  expect(rebuilt.eeprom()).toEqual(first.eeprom());
});

test('a layout file goes by its uid', async () => {
  const pad = await openPad({ keyboard: vialPad({ uid: A }) });
  await pad.setKey(0, 0, 'KC_A');
  const file = await pad.save();
  const sameIds = await openPad({ keyboard: vialPad({ uid: B }) });
  await expect(sameIds.load(file)).rejects.toMatchObject({ code: 'other-keyboard' });
  const sameUid = await openPad({ keyboard: vialPad({ uid: A }, OTHER_IDS) });
  await sameUid.load(file);
  expect([sameIds, sameUid].map(({ keyboard }) => keyboard.keycodeAt(0, 0, 0))).toEqual([0, 4]);
});

test('a reflash that takes only entries and settings is a wipe, and they come back', async () => {
  const visit = computer();
  const keyboard = vialPad();
  elsewhere(
    keyboard,
    'fe 0d 02 01 04 00 e0 00',
    'fe 0d 04 00 0d 00 0e 00 00 00 00 00 29',
    'fe 0b 07 00 2c 01',
  );
  const before = keyboard.eeprom();
  await visit(keyboard);
  reflash(keyboard);
  expect(verdict(await visit(keyboard, restoreOffered))).toBe('wiped');
  expect(keyboard.eeprom()).toEqual(before);
});

test('the definition is kept by uid, and goes from a page to the daemon', async () => {
  const store = new MemoryStore();
  await computer(store)(vialPad({ uid: A }, { name: 'First' }));
  await computer(store)(vialPad({ uid: B }, { name: 'Second' }));
  const { client, hub, list } = await openPad();
  await handOver(store, (batch) => client.call('history.import', batch));
  const names = [];
  for (const { id, model } of (await list()).filter(({ model }) => model.startsWith('vial:'))) {
    const snapshot = await archiveOf(hub.store).get(id);
    names.push([model.at(-1), (await keptDefinition(hub.store, snapshot))?.name]);
  }
  expect(names.sort()).toEqual([
    ['8', 'First'],
    ['9', 'Second'],
  ]);
});

/** As the first release stored one: under the USB ids, without macros, knobs or entries. */
async function storeEarlier(store: MemoryStore, keys: string[], cols = 3) {
  const keywright = { version: 1, numbering: 12, matrix: { rows: 2, cols }, omitted: ['macros'] };
  const layers = [keys, ...Array(3).fill(keys.map(() => 'KC_NO'))];
  const file = { name: 'My Draft', vendorProductId: 0xfeed_0000, layers, keywright };
  const entry = { takenAt: '2026-01-01T00:00:00.000Z', reason: 'connect', isKept: false };
  return (await archiveOf(store).add({ entry, file } as never)).id;
}

test('snapshots from before uids are listed, exported and restored, and raise no alarm', async () => {
  const store = new MemoryStore();
  const mine = await storeEarlier(store, layerOf('KC_A', 'KC_B', 'KC_C', 'KC_D'));
  await storeEarlier(store, ['KC_A', 'KC_B'], 1);
  const pad = await openPad({ store, keyboard: vialPad() });
  expect(verdict(pad.state().history!)).toBe('none');
  for (const limit of [1, 50]) {
    expect((await ownEntries(pad, limit)).slice(1).map(({ id }) => id)).toEqual([mine]);
  }
  expect((await pad.exported(mine)).layers[0][1]).toBe('KC_B');
  await pad.restore(mine);
  expect(pad.keyboard.keycodeAt(0, 0, 1)).toBe(5);
});

test('an offer from before uids stays open for the keyboard that it is about', async () => {
  const store = new MemoryStore();
  const id = await storeEarlier(store, layerOf('KC_A', 'KC_B', 'KC_C'));
  const afterId = await storeEarlier(store, layerOf());
  await store.write([{ collection: 'recoveries', key: 'feed:0000', value: { id, afterId } }]);
  const visit = computer(store);
  expect(verdict(await visit(vialPad({ uid: B }, {}, { factoryKeymap: [[9]] })))).toBe('none');
  expect((await visit(vialPad({ uid: A }))).recovery?.id).toBe(id);
});
