import { expect, test } from 'vitest';
import { baseLayerOf } from './base-layer';

test("keys are named by their own system's first layer, and on a shared layer by the switch", () => {
  const systems = { layers: { mac: [0, 2], windows: [1, 3] } };
  const basesOf = (keyboard: Parameters<typeof baseLayerOf>[0]) =>
    [undefined, 0, 1, 2, 3, 4].map((layer) => baseLayerOf(keyboard, layer));
  expect(basesOf({ systems, defaultLayer: 1 })).toEqual([1, 0, 1, 0, 1, 1]);
  expect(basesOf({ systems })).toEqual([0, 0, 1, 0, 1, 0]);
  expect(basesOf({})).toEqual([0, 0, 0, 0, 0, 0]);
});
