import { expect, test } from 'vitest';
import { areaOf, outlineOf } from './geometry';
import { boundsOfKeys, keyId, rectsOf, shapeOf, upright } from './model';
import { ISO_ENTER, key } from './test-keys';

test('a knob is known by its switch, or by its index if it has none', () => {
  expect([key(2, 3), key(2, 3, { ei: 1 }), key(-1, -1, { ei: 1 })].map(keyId)).toEqual([
    '2,3',
    '2,3',
    'e1',
  ]);
});

test('a second rectangle makes a key joined or stepped, unless it adds nothing', () => {
  const kinds = [ISO_ENTER, { w: 1.25, w2: 1.75 }, { w: 1.75, w2: 1 }].map(
    (size) => shapeOf(key(0, 0, size)).kind,
  );
  expect(kinds).toEqual(['joined', 'stepped', 'plain']);
});

test('an ISO Enter has one outline of six corners', () => {
  const outline = outlineOf(rectsOf(shapeOf(key(0, 0, ISO_ENTER))));
  expect(outline.map((polygon) => [polygon.length, areaOf(polygon)])).toEqual([[6, 2.75]]);
});

test('bounds follow a rotation about a point outside the key', () => {
  const { x, y, w, h } = boundsOfKeys([key(0, 0, { x: 3, y: 1, w: 2, r: 90, rx: 1, ry: 1 })]);
  expect([x, y, w, h]).toEqual([0, 3, 1, 2].map((length) => expect.closeTo(length)));
});

test('a wide key on its side becomes a tall one in the same place', () => {
  const sideways = key(0, 0, { x: 3, y: 1, w: 1.5, r: 120, rx: 1, ry: 1 });
  const lengths = (each: typeof sideways) => Object.values(boundsOfKeys([each]));
  expect(upright(sideways)).toMatchObject({ w: 1, h: 1.5, r: 30 });
  expect(lengths(upright(sideways))).toEqual(lengths(sideways).map((at) => expect.closeTo(at)));
});
