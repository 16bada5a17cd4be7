import { KC_NO } from '../../keycodes';
import { BLANK, isUnused, type KeyOverride } from '../../layout/entries';
import {
  ALL_LAYERS,
  layerChoices,
  layersIn,
  OVERRIDE_OPTIONS as OPTIONS,
  splitMask,
  withOptions,
} from '../../layout/key-rules';
import { ruleProblems as problems } from './problems';
import type { RuleLogic } from './rule';

export type OverrideChange = Partial<Omit<KeyOverride, 'layers' | 'options'>> &
  Readonly<Partial<Record<keyof typeof OPTIONS, boolean>>> & {
    readonly layers?: 'all' | number[];
  };

const STARTS =
  OPTIONS.startsOnTrigger | OPTIONS.startsOnRequiredMod | OPTIONS.startsOnForbiddenModUp;
const NEW: KeyOverride = { ...BLANK.keyOverrides, options: STARTS | OPTIONS.enabled };

const maskOf = (layers: readonly number[]): number =>
  layers.reduce((mask, layer) => mask | (1 << layer), 0);

/** A list speaks of the layers that the keyboard has, and the bits of all others stay. */
function withLayers(held: number, layers: 'all' | readonly number[], layerCount: number): number {
  if (layers === 'all') return ALL_LAYERS;
  const choices = layerChoices(layerCount);
  const layer = layers.find((each) => !choices.includes(each));
  if (layer !== undefined)
    throw problems.error('override-layer', { layer, last: choices.length - 1 });
  return (held & ~maskOf(choices)) | maskOf(layers);
}

function isContradictory({ requiredMods, forbiddenMods, options }: KeyOverride): boolean {
  const blocked = splitMask(requiredMods).map((sides) => (sides & ~forbiddenMods) === 0);
  return blocked.includes(true) && !(options & OPTIONS.needsOneMod && blocked.includes(false));
}

const areRivals = (one: KeyOverride, other: KeyOverride, layerCount: number): boolean =>
  Boolean(one.options & other.options & OPTIONS.enabled) &&
  one.trigger === other.trigger &&
  one.requiredMods === other.requiredMods &&
  one.forbiddenMods === other.forbiddenMods &&
  layersIn(one.layers & other.layers, layerCount).length > 0;

export const overrideLogic: RuleLogic<'keyOverrides', OverrideChange> = {
  kind: 'keyOverrides',

  apply(held, change, layerCount) {
    const base = held ?? NEW;
    const requiredMods = change.requiredMods ?? base.requiredMods;
    // Shift + Backspace is to type Delete, and not Shift + Delete. One that hides just what it
    // requires therefore goes on doing so.
    const hiddenMods = base.hiddenMods === base.requiredMods ? requiredMods : base.hiddenMods;
    return {
      trigger: change.trigger ?? base.trigger,
      replacement: change.replacement ?? base.replacement,
      layers: change.layers
        ? withLayers(held?.layers ?? 0, change.layers, layerCount)
        : base.layers,
      requiredMods,
      forbiddenMods: change.forbiddenMods ?? base.forbiddenMods,
      hiddenMods: change.hiddenMods ?? hiddenMods,
      options: withOptions(base.options, OPTIONS, change),
    };
  },

  faults(rule, others, layerCount) {
    const index = others.findIndex((other) => other && areRivals(rule, other, layerCount));
    const lacksKey =
      isUnused('keyOverrides', rule) || (rule.trigger === KC_NO && rule.requiredMods === 0);
    const codes = [
      lacksKey && 'override-needs-key',
      layersIn(rule.layers, layerCount).length === 0 && 'override-needs-layer',
      isContradictory(rule) && 'override-contradicts',
      (rule.options & STARTS) === 0 && 'override-needs-start',
      index >= 0 && 'override-twice',
    ] as const;
    return codes.flatMap((code) =>
      code ? problems.problem(code, code === 'override-twice' ? { index } : {}) : [],
    );
  },
};
