import { type Ap, FULL_TRAVEL_MM, type Mm, toHundredths } from '../../../protocol/layout/actuation';
import type { TravelRange } from '../../../protocol/layout/analog/limits';

export interface Limits {
  readonly min: Mm;
  readonly max: Mm;
  readonly step: Mm;
}

/** Finer steps are typed. */
const FINEST_SLIDER_STEP_MM = 0.05;

const stepOf = ({ stepMm }: TravelRange): Mm => Math.max(stepMm, FINEST_SLIDER_STEP_MM);

export const decimalsOf = ({ stepMm }: TravelRange): number => (stepMm < 0.1 ? 2 : 1);

export const rtLimits = (range: TravelRange): Limits => ({
  min: Math.max(range.minMm, stepOf(range)),
  max: range.maxMm,
  step: stepOf(range),
});

/**
 * The range of `name` that suits all of these keys. The actuation point must stay between the dead
 * zones.
 */
export function apLimits(records: readonly Ap[], name: keyof Ap, range: TravelRange): Limits {
  const most = (member: keyof Ap): Mm => Math.max(0, ...records.map((record) => record[member]));
  const below = (travel: Mm): Mm => toHundredths(FULL_TRAVEL_MM - travel) / 100;
  const between = (min: Mm, max: Mm): Limits => ({
    min: Math.max(min, range.minMm),
    max: Math.min(max, range.maxMm),
    step: stepOf(range),
  });
  if (name === 'ap') return between(most('dzt'), below(most('dzb')));
  if (name === 'dzb') return between(0, below(most('ap')));
  return between(0, Math.min(...records.map(({ ap }) => ap)));
}

/** A slider counts its steps from its minimum, which need not be a round value. */
export function snapTravel(travel: Mm, { min, max, step }: Limits): Mm {
  if (travel <= min || travel >= max) return Math.min(max, Math.max(min, travel));
  const round = toHundredths(Math.round(travel / step) * step) / 100;
  return Math.min(max, Math.max(min, round));
}
