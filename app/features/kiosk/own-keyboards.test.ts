import { expect, test } from 'vitest';
import { lastingId } from '../../connection/lasting-id';
import { sortKeyboards } from './own-keyboards';

const plain = { id: 'feed:0000', name: 'Split', vendorId: 0xfeed, productId: 0, isVirtual: false };
const withUid = (uid: string) => ({ ...plain, status: 'ready', vial: { protocol: 6, uid } });
const [staff, visitor] = [withUid('aa'), withUid('bb')];
const marks = [lastingId(staff)];

test("a visitor's Vial keyboard with the USB ids of the station's own is a guest", () => {
  expect(sortKeyboards([staff], marks)).toEqual({ plugged: [staff], guests: [] });
  expect(sortKeyboards([visitor], marks).guests).toEqual([visitor]);
});

test("a keyboard that may be the station's own has no turn before its uid is read", () => {
  const connecting = { ...plain, status: 'connecting' };
  expect(sortKeyboards([connecting], marks).plugged).toEqual([]);
  expect(sortKeyboards([connecting], []).guests).toEqual([connecting]);
});

test('a mark that was stored without a uid still holds', () => {
  expect(sortKeyboards([staff], [plain.id]).guests).toEqual([]);
});
