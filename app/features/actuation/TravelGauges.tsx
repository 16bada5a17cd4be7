import type { ReactNode } from 'react';
import type { Key } from '../../../protocol/definitions/types';
import { FULL_TRAVEL_MM, type Mm } from '../../../protocol/layout/actuation';
import { placeId, useTravels } from './use-travel-watch';

/** The two fills are light and the outline is dark, so that a gauge shows on caps of any colour. */
const [ABOVE_POINT, PAST_POINT, INK] = ['#ffd166', '#9be58f', '#160d0d'];
/** In keys, from the edges of a key's room to its cap's top. */
const [SIDE, TOP, BOTTOM] = [0.08, 0.08, 0.16];
const BAR_WIDTH = 0.09;

export interface Gauged {
  readonly key: Key;
  readonly pointMm: Mm;
}

function Gauge({ gauged: { key, pointMm } }: { readonly gauged: Gauged }): ReactNode {
  const travelMm = useTravels(({ now }) => now[placeId(key)] ?? 0);
  const { x, y, w, h, r, rx, ry } = key;
  const depthOf = (travel: Mm): number => Math.min(travel / FULL_TRAVEL_MM, 1) * (h - TOP - BOTTOM);
  const fill = travelMm >= pointMm ? PAST_POINT : ABOVE_POINT;
  return (
    <g
      data-gauge={placeId(key)}
      data-travel={travelMm}
      transform={`rotate(${r} ${rx} ${ry}) translate(${x + SIDE} ${y + TOP})`}
    >
      <rect width={w - 2 * SIDE} height={depthOf(travelMm)} rx={0.06} fill={fill} opacity={0.25} />
      <rect
        width={BAR_WIDTH}
        height={depthOf(FULL_TRAVEL_MM)}
        rx={0.03}
        fill={INK}
        opacity={0.55}
      />
      <rect width={BAR_WIDTH} height={depthOf(travelMm)} rx={0.03} fill={fill} />
      <path d={`M0 ${depthOf(pointMm)}h${BAR_WIDTH}`} stroke="#fff" strokeWidth={0.03} />
    </g>
  );
}

/** Fills each cap as far as its key is down, with a tick at its actuation point: an overlay. */
export function TravelGauges({ keys }: { readonly keys: readonly Gauged[] }): ReactNode {
  return keys.map((gauged, at) => <Gauge key={at} gauged={gauged} />);
}
