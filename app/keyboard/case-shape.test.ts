import { expect, test } from 'vitest';
import { caseOutlines } from './case-shape';
import { areaOf } from './geometry';
import { grid, key } from './test-keys';

test('each half of a split keyboard has a case of its own', () => {
  expect(caseOutlines([...grid(4, 6), ...grid(4, 6, 8)]).map(areaOf)).toEqual([24, 24]);
});

test('a knob that sits apart stays in the case, and a decal out there does not add one', () => {
  const keys = [...grid(4, 6), key(0, 8, { ei: 0 }), key(0, 20, { d: true })];
  expect(caseOutlines(keys)).toHaveLength(1);
});

test('blocked corners leave a case rectangular', () => {
  const keys = grid(5, 15).filter(({ row, col }) => row < 4 || (col > 0 && col < 14));
  expect(caseOutlines(keys).map(areaOf)).toEqual([75]);
});

test('the case of a rotated board is rotated too', () => {
  const keys = grid(4, 6).map((each) => ({ ...each, r: 15 }));
  expect(caseOutlines(keys).map(areaOf)).toEqual([expect.closeTo(24)]);
});
