import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../tests/support/cli';
import { connect, fixture, fixtureSource } from '../../tests/support/hub';
import { vialJson } from '../../tests/support/vial';
import { Resources } from '../resources';
import { openProfile } from './profile';

function open(members: object, definition = vialJson({ name: undefined })) {
  const folder = tempFolder();
  writeFileSync(join(folder, 'board.json'), definition);
  const profile = { definition: 'board.json', family: 'vial', ...members };
  writeFileSync(join(folder, 'profile.json'), JSON.stringify(profile));
  return openProfile(join(folder, 'profile.json'), new Resources());
}

test.each([
  ['a vial.json without a name or ids', vialJson({ name: undefined }), 'Vial keyboard'],
  ['a VIA definition', fixtureSource(), 'Test Pad'],
  ['one in built form', JSON.stringify(fixture().definition), 'Test Pad'],
])('%s is all that a Vial profile needs, and is read over the wire', async (_, text, name) => {
  const { state, keyboard } = await connect({ keyboard: await open({}, text) });
  expect(state()).toMatchObject({
    name,
    vial: { protocol: 6 },
    definition: { origin: 'keyboard' },
    capabilities: { entries: { tapDances: 32, combos: 32, keyOverrides: 32, altRepeatKeys: 32 } },
  });
  expect(keyboard.vial?.lock.isUnlocked).toBe(true);
});

test('the uid follows the definition, unless it is given', async () => {
  const uidOf = async (members: object, text?: string) =>
    (await open(members, text)).board.vial?.uid;
  expect(await uidOf({}, vialJson())).toBe(
    await uidOf({ protocol: 9 }, `\ufeff ${vialJson()}\r\n`),
  );
  expect(await uidOf({}, vialJson())).not.toBe(await uidOf({}));
  expect(await uidOf({ uid: '0xF1E2D3C4B5A69789' })).toBe(0xf1e2d3c4b5a69789n);
});

test('the other members build the firmware', async () => {
  const { board } = await open({ protocol: 5, combos: 3, unlockKeys: [[1, 2]], vialRgb: true });
  expect(board.vial).toMatchObject({
    ...{ protocol: 5, combos: 3, altRepeatKeys: 0, unlockKeys: [[1, 2]] },
    lighting: { highestBrightness: 200 },
  });
});

test.each([
  [{ uid: 12 }, /uid: expected up to 64 bits as text/],
  [{ uid: '18446744073709551616' }, /uid: expected/],
  [{ unlockKeys: [[2, 0]] }, /the key 2,0 is outside the matrix/],
  [{ family: undefined, combos: 2 }, /"combos" is for Vial firmware/],
])('%j is refused', async (members, message) => {
  await expect(open(members)).rejects.toThrow(message);
});
