import { classic } from './classic';
import type { DemoDesign } from './design';

const { matrix, layouts } = classic.source;

/** The 60% layout with analog switches. */
export const analog: DemoDesign = {
  source: { productId: '0x0A60', matrix, layouts },
  firmware: { protocol: 12, config: { actuation: true } },
  layers: classic.layers,
};
