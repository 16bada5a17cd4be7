import type { Constraint, ControlOf } from './types';

type Range = ControlOf<'range'>;

export interface RangeValue {
  readonly control: Range;
  readonly value: number;
}

/**
 * Finds the range that a constraint names, with its value. Undefined when there is nothing to
 * compare with.
 */
export type FindRange = (name: string) => RangeValue | undefined;

const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));
const isLowerBound = ({ operator }: Constraint): boolean => operator.startsWith('>');

/** How far the bound lies from the other range's value. */
function gap({ operator, offset }: Constraint): number {
  return offset + (operator === '>' ? 1 : operator === '<' ? -1 : 0);
}

export function violates(constraint: Constraint, value: number, other: number): boolean {
  const bound = other + gap(constraint);
  return isLowerBound(constraint) ? value < bound : value > bound;
}

/**
 * The writes that bring a range as near to `wanted` as its constraints allow. Writes that push
 * other ranges aside come first.
 */
export function constrain(control: Range, wanted: number, findRange: FindRange): RangeValue[] {
  const rules = control.constraints.flatMap((constraint) => {
    const other = findRange(constraint.reference);
    return other && other.control !== control ? [{ constraint, other }] : [];
  });
  let value = wanted;
  for (const { constraint, other } of rules) {
    const farthest = isLowerBound(constraint) ? other.control.min : other.control.max;
    const limit = constraint.onViolation === 'push' ? farthest : other.value;
    if (violates(constraint, value, limit)) value = clamp(limit + gap(constraint), control);
  }
  const pushes = rules
    .filter(({ constraint }) => constraint.onViolation === 'push')
    .filter(({ constraint, other }) => violates(constraint, value, other.value))
    .map(({ constraint, other }) => ({
      control: other.control,
      value: clamp(value - gap(constraint), other.control),
    }));
  return [...pushes, { control, value }];
}
