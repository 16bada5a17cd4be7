import type { Numbering } from '../../../protocol/keycodes';
import { toProblem } from '../../../protocol/problem';
import { tapOf } from './holds';
import { build, type Fields } from './fields';

/** What the builder's choices come to. A refusal's `reason` names its text. */
export type Outcome =
  | { readonly status: 'built'; readonly values: readonly number[] }
  | { readonly status: 'incomplete' }
  | {
      readonly status: 'refused';
      readonly reason: string;
      /** The keys that are in the way. */
      readonly keys?: readonly (number | undefined)[];
      /** The highest layer that would fit. */
      readonly max?: number;
    };

const REASONS: Readonly<Record<string, string>> = {
  'keycode-out-of-range': 'layerTooHigh',
  'keycode-mixed-modifiers': 'mixedSides',
  'keycode-right-modifiers': 'leftOnly',
};

/** For one key, or for several that all get the same keycode. */
export function outcomeOf(fields: Fields, numbering: Numbering): Outcome {
  try {
    const built = build(fields, numbering);
    if (built.status === 'built') return { status: 'built', values: [built.value] };
    return built.status === 'too-much'
      ? { status: 'refused', reason: 'tooMuch' }
      : { status: 'incomplete' };
  } catch (error) {
    const { code, params } = toProblem(error);
    if (!code.startsWith('keycode-')) throw error;
    if (code !== 'keycode-not-basic') {
      return { status: 'refused', reason: REASONS[code] ?? 'lacking', max: Number(params.max) };
    }
    const reason = fields.mode === 'tapHold' ? 'noHold' : 'noShortcut';
    return { status: 'refused', reason, keys: [fields.key ?? undefined] };
  }
}

/** Gives each key the chosen hold beside its own tap. If one key has no room, none changes. */
export function outcomeOfHolds(
  fields: Fields,
  keys: readonly (number | undefined)[],
  numbering: Numbering,
): Outcome {
  const unfit = keys.filter((key) => tapOf(key, numbering) === undefined);
  if (unfit.length > 0) return { status: 'refused', reason: 'noHolds', keys: [...new Set(unfit)] };
  const values: number[] = [];
  for (const key of keys) {
    const outcome = outcomeOf({ ...fields, key: tapOf(key, numbering) ?? null }, numbering);
    if (outcome.status !== 'built') return outcome;
    values.push(...outcome.values);
  }
  const isIdle = fields.mods.length === 0 && fields.layer === null;
  return isIdle && String(values) === String(keys)
    ? { status: 'incomplete' }
    : { status: 'built', values };
}
