import { expect, test } from 'vitest';
import { connect, type Rig } from '../../../tests/support/hub';
import { formatForStorage, OLD_VIAL_NUMBERING } from '../../keycodes';

const setKey = ({ client, id }: Rig, col: number, keycode: string | number) =>
  client.call('keymap.set', { keyboard: id, layer: 0, row: 0, col, keycode });
const firstRow = ({ keyboard }: Rig) => [0, 1, 2].map((col) => keyboard.keycodeAt(0, 0, col));

async function copy(from: Rig, to: Rig) {
  const { text } = await from.client.call('layout.save', { keyboard: from.id });
  return to.client.call('layout.load', { keyboard: to.id, fileName: 'a', text, partial: true });
}

test("protocol 5's further keys are named, and converted for protocol 6 and for VIA", async () => {
  const [old, recent, via] = [
    await connect({ vial: { protocol: 5 } }),
    await connect({ vial: { protocol: 6 } }),
    await connect({ protocol: 9 }),
  ];
  expect(await setKey(old, 0, 'm108')).toMatchObject({ value: 0x5f7e, name: 'MACRO(108)' });
  expect(await setKey(old, 1, 'USER63')).toMatchObject({ value: 0x5fbf, name: 'CUSTOM(63)' });
  expect(await setKey(old, 2, 0x5002)).toMatchObject({ name: 'TO(2)' });
  await expect(setKey(old, 0, 'M109')).rejects.toThrow('"M109" does not fit');
  await expect(setKey(old, 0, 'QK_LLCK')).rejects.toThrow('VIA protocol 9)');
  await expect(setKey(via, 0, 'MACRO(16)')).rejects.toThrow('from 0 to 15');

  const { text } = await old.client.call('layout.save', { keyboard: old.id });
  expect(JSON.parse(text).keywright).toMatchObject({ version: 1, numbering: 9 });
  await copy(old, old);
  expect(firstRow(old)).toEqual([0x5f7e, 0x5fbf, 0x5002]);
  await copy(old, recent);
  expect(firstRow(recent)).toEqual([0x776c, 0x7e3f, 0x5202]);
  await copy(old, via);
  expect(firstRow(via)).toEqual([0, 0, 0x5012]);
  await setKey(old, 0, 'KC_A');
  await copy(recent, old);
  expect(firstRow(old)).toEqual([0x5f7e, 0x5fbf, 0x5012]);
});

test('snapshots spell the keys of protocol 5 as they do those of VIA 9', () => {
  const values = Array.from({ length: 0x1000 }, (_, at) => 0x5000 + at);
  const differs = (value: number) =>
    formatForStorage(value, OLD_VIAL_NUMBERING) !== formatForStorage(value, 9);
  expect(values.filter(differs)).toEqual([]);
});

test.each([
  [{ protocol: 6 }, []],
  [{ protocol: 6, featureBits: 1, altRepeatKeys: 0 }, [0x7c7b, 0x7c79, 0x7c7a]],
  [{ protocol: 6, featureBits: 2 }, [0x7c73]],
  [{ protocol: 3 }, [0x5dac]],
])('a build with %j does not list the keys %j', async (vial, keys) => {
  expect((await connect({ vial })).state().capabilities.unlistedKeys).toEqual(keys);
});
