import { KC_NO } from '../../keycodes';
import { type AltRepeatKey, BLANK } from '../../layout/entries';
import { REPEAT_OPTIONS as OPTIONS, withOptions } from '../../layout/key-rules';
import { ruleProblems as problems } from './problems';
import type { RuleLogic } from './rule';

export type RepeatChange = Partial<Omit<AltRepeatKey, 'options'>> &
  Readonly<Partial<Record<keyof typeof OPTIONS, boolean>>>;

const NEW: AltRepeatKey = {
  ...BLANK.altRepeatKeys,
  options: OPTIONS.enabled | OPTIONS.ignoresSides,
};

/** The keys after which a rule speaks. */
const keysOf = ({ lastKey, altKey, options }: AltRepeatKey): number[] =>
  options & OPTIONS.isBothWays ? [lastKey, altKey] : [lastKey];

const areRivals = (one: AltRepeatKey, other: AltRepeatKey): boolean =>
  Boolean(one.options & other.options & OPTIONS.enabled) &&
  one.allowedMods === other.allowedMods &&
  keysOf(one).some((key) => keysOf(other).includes(key));

export const repeatLogic: RuleLogic<'altRepeatKeys', RepeatChange> = {
  kind: 'altRepeatKeys',

  apply: (held = NEW, change) => ({
    lastKey: change.lastKey ?? held.lastKey,
    altKey: change.altKey ?? held.altKey,
    allowedMods: change.allowedMods ?? held.allowedMods,
    options: withOptions(held.options, OPTIONS, change),
  }),

  faults(rule, others) {
    const index = others.findIndex((other) => other && areRivals(rule, other));
    const lacksLast = rule.lastKey === KC_NO && !(rule.options & OPTIONS.isFallback);
    return [
      lacksLast && problems.problem('repeat-needs-last'),
      rule.altKey === KC_NO && problems.problem('repeat-needs-result'),
      index >= 0 && problems.problem('repeat-twice', { index }),
    ].filter((fault) => fault !== false);
  },
};
