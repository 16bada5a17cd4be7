// Values that a keyboard takes, and with which a key misbehaves. Edits refuse them. Files and presets
// may hold them, since whatever a keyboard held must load again.
import type { Problem } from '../../problem';
import { type Dks, type Mm, type Rt, toHundredths } from '../../layout/actuation';
import { actuationProblems as problems } from './problems';

/** With no travel at all, the sensor's noise presses and releases the key. */
export function rtProblem({ rt1, rt2 }: Partial<Rt>): Problem | undefined {
  const isZero = [rt1, rt2].some((travel) => travel !== undefined && toHundredths(travel) === 0);
  return isZero ? problems.problem('rt-zero') : undefined;
}

/** The key goes down and comes up again, and each way has a shallow stage and a deep one. */
const WAYS = [
  { code: 'dks-down-order', stages: [0, 1] },
  { code: 'dks-up-order', stages: [3, 2] },
] as const;

/** A way that is as in `before` is not judged, so that two faults can be mended one at a time. */
export function dksProblem(
  travels: readonly Mm[],
  before: readonly Mm[] = [],
): Problem | undefined {
  for (const { code, stages } of WAYS) {
    const [shallow = 0, deep = 0] = stages.map((stage) => travels[stage]);
    const isNew = stages.some((stage) => travels[stage] !== before[stage]);
    if (isNew && toHundredths(deep) < toHundredths(shallow)) {
      return problems.problem(code, { shallow, deep });
    }
  }
  return undefined;
}

/** Travels alone do nothing, and are not worth one of the keyboard's few entries. */
export const hasNoAction = ({ actions }: Dks): boolean =>
  actions.every(({ key, points }) => key === 0 && points.every((point) => point === 0));
