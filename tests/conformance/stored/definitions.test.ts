import { expect, test } from 'vitest';
import { MemoryStore } from '../../../protocol/hub/memory-store';
import { connect, fixture } from '../../support/hub';
import { stored } from './stored';

const CHIP = { vendorId: '0x320F', productId: '0x5055' };

test.each([
  ["a choice from QMK's data", {}, 'QMK Pad'],
  ['a draft for a product name', { ...CHIP, name: 'Dongle' }, 'Chip Pad'],
  ["a choice of another product's draft", { ...CHIP, name: 'Twin' }, 'Chip Pad'],
])('%s is found', async (_, fields, name) => {
  const store = new MemoryStore();
  await store.write(JSON.parse(stored('definitions-2.json').toString()));
  expect((await connect({ store, bare: true, definition: fixture(fields) })).state().name).toBe(
    name,
  );
});
