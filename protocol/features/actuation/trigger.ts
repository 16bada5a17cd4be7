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

/** A key that is down stays so until it is `gapMm` above its actuation point. */
const edgeMm = ({ ap }: Ap, isDown: boolean, gapMm: Mm): Mm =>
  isDown ? Math.max(toHundredths(ap - gapMm) / 100, Math.min(ap, 0.01)) : ap;

/** Where the key presses next, or releases if it is down. */
export function nextPointMm({ isDown, isRapid, turnMm }: Trigger, ap: Ap, rt: Rt, gapMm = 0): Mm {
  if (!isRapid) return edgeMm(ap, isDown, gapMm);
  const pointMm = isDown
    ? Math.max(turnMm - rt.rt2, rt.crtEnabled ? ap.dzt : edgeMm(ap, true, gapMm))
    : Math.max(turnMm + rt.rt1, rt.crtEnabled ? 0 : ap.ap);
  return toHundredths(pointMm) / 100;
}

/** What a switch with these settings does at its next travel. */
export function follow(last: Trigger, travelMm: Mm, ap: Ap, rt: Rt, gapMm = 0): Trigger {
  const depthMm = Math.min(travelMm, FULL_TRAVEL_MM - ap.dzb);
  const isPastPoint = depthMm >= edgeMm(ap, last.isDown || last.isRapid, gapMm) && depthMm > ap.dzt;
  const staysRapid = last.isRapid && (rt.crtEnabled ? depthMm > ap.dzt : isPastPoint);
  if (!rt.enabled || !staysRapid) {
    return { travelMm, isDown: isPastPoint, isRapid: rt.enabled && isPastPoint, turnMm: depthMm };
  }
  const pointMm = nextPointMm(last, ap, rt, gapMm);
  const isDown = last.isDown ? depthMm > pointMm : depthMm >= pointMm;
  const furthest = isDown ? Math.max : Math.min;
  const turnMm = isDown === last.isDown ? furthest(last.turnMm, depthMm) : depthMm;
  return { travelMm, isDown, isRapid: true, turnMm };
}
