import { type Ap, FULL_TRAVEL_MM, type Mm, toHundredths } from '../../../protocol/layout/actuation';

export interface Limits {
  readonly min: Mm;
  readonly max: Mm;
}

export const SLIDER_STEP_MM = 0.05;

export const RT_LIMITS: Limits = { min: SLIDER_STEP_MM, max: FULL_TRAVEL_MM };

/**
 * The range of `name` that suits all of these keys. The actuation point must stay between the dead
 * zones.
 */
export function apLimits(records: readonly Ap[], name: keyof Ap): Limits {
  const most = (member: keyof Ap): Mm => Math.max(0, ...records.map((record) => record[member]));
  const below = (travel: Mm): Mm => toHundredths(FULL_TRAVEL_MM - travel) / 100;
  if (name === 'ap') return { min: most('dzt'), max: below(most('dzb')) };
  if (name === 'dzb') return { min: 0, max: below(most('ap')) };
  return { min: 0, max: Math.min(FULL_TRAVEL_MM, ...records.map(({ ap }) => ap)) };
}

/** A slider counts its steps from its minimum, which need not be a round value. */
export function snapTravel(travel: Mm, { min, max }: Limits): Mm {
  if (travel <= min || travel >= max) return Math.min(max, Math.max(min, travel));
  const round = toHundredths(Math.round(travel / SLIDER_STEP_MM) * SLIDER_STEP_MM) / 100;
  return Math.min(max, Math.max(min, round));
}
