import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { visibleKeys } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import { builtDefinitions } from '../../../tests/support/real-definitions';
import { hasSharedData } from '../../../tests/support/shared-data';
import { isDrawn } from '../model';
import { grid, ISO_ENTER, key } from '../test-keys';
import { boardOf } from './board';
import { capGeometry } from './cap-geometry';
import { CapStates } from './cap-states';
import { caseGeometry } from './case-geometry';
import { boardMatrix, lensMatrix, project } from './view';

/** How many vertices are no numbers, or lie outside what the camera sees. */
function straysOf(keys: readonly Key[]): number {
  const { caps, outlines, view } = boardOf(keys, keys.filter(isDrawn));
  const toClip = lensMatrix(view).multiply(boardMatrix(view));
  return [capGeometry(caps), caseGeometry(outlines, caps)]
    .flatMap((geometry) => [...geometry.applyMatrix4(toClip).getAttribute('position').array])
    .filter((coordinate) => !(Math.abs(coordinate) <= 1)).length;
}

test('WebGL and the buttons put a point in the same place', () => {
  const { view } = boardOf(grid(5, 15), grid(5, 15));
  const point = { x: 13.2, y: 0.4, z: 0.5 };
  const clip = new Vector3(point.x, point.y, point.z)
    .applyMatrix4(boardMatrix(view))
    .applyMatrix4(lensMatrix(view));
  const { x, y } = project(view, point);
  expect((x - view.frame.x) / view.frame.w).toBeCloseTo((1 + clip.x) / 2, 6);
  expect((y - view.frame.y) / view.frame.h).toBeCloseTo((1 - clip.y) / 2, 6);
});

test.each([3, 4, 5, 6, 7, 8])('%i rows form a bowl, each row of one height', (rows) => {
  const { caps } = boardOf(grid(rows, 2), grid(rows, 2));
  const slopes = caps.map(({ slope }) => Math.sign(slope));
  expect([slopes[0], slopes.at(-1)]).toEqual([-1, 1]);
  expect(slopes).toEqual([...slopes].sort((a, b) => a - b));
  expect(new Set(caps.map((cap) => `${cap.key.row} ${cap.height}`)).size).toBe(rows);
});

test.each<[string, Key[]]>([
  ['no keys', []],
  ['one knob', [key(0, 0, { ei: 0 })]],
  ['an ISO Enter', [key(0, 0, ISO_ENTER)]],
  ['a stepped key', [key(0, 0, { w: 1.25, w2: 1.75 })]],
  ['a tiny key', [key(0, 0, { w: 0.25, h: 0.25 })]],
  ['a turned key', [key(0, 0, { w: 2, r: 120 })]],
  ['a tall column', grid(20, 1)],
])('the picture holds all of a board with %s', (_, keys) => {
  expect(straysOf(keys)).toBe(0);
});

test.skipIf(!hasSharedData)(
  'the picture holds all of every hundredth real board',
  () => {
    const sample = builtDefinitions().filter((_, index) => index % 100 === 0);
    const faulty = sample.filter(({ built }) => straysOf(visibleKeys(built.layouts, [])) > 0);
    expect(sample.length).toBeGreaterThan(10);
    expect(faulty.map(({ file }) => file)).toEqual([]);
  },
  60_000,
);

test('a pressed cap sinks over some frames and rests; an equal state asks for no frame', () => {
  const lifts: number[] = [];
  const states = new CapStates(1, (_, lift) => lifts.push(lift));
  let asked = 0;
  states.subscribe(() => asked++);
  states.setTargets([{ color: [1, 2, 3], lift: -0.15 }]);
  states.setTargets([{ color: [1, 2, 3], lift: -0.15 }]);
  const moving = [1, 2, 3, 4].map(() => states.step(0.03));
  expect(asked).toBe(1);
  expect(moving).toEqual([true, true, false, false]);
  expect(lifts.map((lift) => lift.toFixed(3))).toEqual(['-0.054', '-0.108', '-0.150']);
});
