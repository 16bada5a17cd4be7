import { type Ap, FULL_TRAVEL_MM, type Mm, type Rt, toHundredths } from '../../layout/actuation';

export interface Trigger {
  readonly travelMm: Mm;
  readonly isDown: boolean;
  /** Rapid trigger has taken over from the actuation point. */
  readonly isRapid: boolean;
  /** The deepest travel since the press, or the shallowest since the release. */
  readonly turnMm: Mm;
}

export const AT_REST: Trigger = { travelMm: 0, isDown: false, isRapid: false, turnMm: 0 };

/** Where the key presses next, or releases if it is down. */
export function nextPointMm({ isDown, isRapid, turnMm }: Trigger, ap: Ap, rt: Rt): Mm {
  if (!isRapid) return ap.ap;
  const pointMm = isDown
    ? Math.max(turnMm - rt.rt2, rt.crtEnabled ? ap.dzt : ap.ap)
    : turnMm + rt.rt1;
  return toHundredths(pointMm) / 100;
}

/** What a switch with these settings does at its next travel. */
export function follow(last: Trigger, travelMm: Mm, ap: Ap, rt: Rt): Trigger {
  const depthMm = Math.min(travelMm, FULL_TRAVEL_MM - ap.dzb);
  const isPastPoint = depthMm >= ap.ap && depthMm > ap.dzt;
  const staysRapid = last.isRapid && (rt.crtEnabled ? depthMm > ap.dzt : isPastPoint);
  if (!rt.enabled || !staysRapid) {
    return { travelMm, isDown: isPastPoint, isRapid: rt.enabled && isPastPoint, turnMm: depthMm };
  }
  const pointMm = nextPointMm(last, ap, rt);
  const isDown = last.isDown ? depthMm > pointMm : depthMm >= pointMm;
  const furthest = isDown ? Math.max : Math.min;
  const turnMm = isDown === last.isDown ? furthest(last.turnMm, depthMm) : depthMm;
  return { travelMm, isDown, isRapid: true, turnMm };
}
