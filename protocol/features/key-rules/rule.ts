import { type Entries, isUnused } from '../../layout/entries';
import type { Problem } from '../../problem';

export type RuleKind = 'keyOverrides' | 'altRepeatKeys';

/** How one kind of rule is changed and checked. It needs no keyboard, so an editor can look ahead. */
export interface RuleLogic<Kind extends RuleKind, Change> {
  readonly kind: Kind;
  /** What the change does not name stays as it is in `held`. Without `held`, it gets the usual value. */
  apply(held: Entries[Kind] | undefined, change: Change, layerCount: number): Entries[Kind];
  /** Why the rule could never work beside `others`, which has a gap at its own slot. */
  faults(
    rule: Entries[Kind],
    others: readonly (Entries[Kind] | undefined)[],
    layerCount: number,
  ): Problem[];
}

export interface Outcome<Kind extends RuleKind> {
  readonly rule: Entries[Kind];
  readonly refusal?: Problem;
}

/**
 * What a change makes of the slot at `index`, or of a new rule. Only a fault that the change brings
 * is refused, so that an odd rule from another program can still be edited or switched off.
 */
export function outcomeOf<Kind extends RuleKind, Change>(
  logic: RuleLogic<Kind, Change>,
  change: Change,
  place: { slots: readonly Entries[Kind][]; index?: number; layerCount: number },
): Outcome<Kind> {
  const { slots, index, layerCount } = place;
  const used = slots.map((slot) => (isUnused(logic.kind, slot) ? undefined : slot));
  const held = index === undefined ? undefined : used[index];
  const others = used.map((slot, at) => (at === index ? undefined : slot));
  const rule = logic.apply(held, change, layerCount);
  const old = held && !isUnused(logic.kind, rule) ? logic.faults(held, others, layerCount) : [];
  const faults = logic.faults(rule, others, layerCount);
  return {
    rule,
    refusal: faults.find(({ message }) => !old.some((each) => each.message === message)),
  };
}
