import { violates } from '../../definitions/menus/constraints';
import { isV2UnderglowEffect, isPoweredBy, isPowerSwitch } from '../../definitions/menus/quirks';
import type { Bytes, Control } from '../../definitions/menus/types';
import { bytesIn, fromNumber, toNumber } from '../../definitions/menus/values';
import { hasCode, KeywrightError, type Problem } from '../../problem';
import { isTaken } from './not-taken';
import { menuProblems } from './problems';
import type { ValueStore } from './store';

export interface Target {
  readonly control: Control;
  /** What the keyboard is to report afterwards. */
  readonly bytes: Bytes;
}

/** Scaling down and up again loses less than this. */
const MAX_NUDGE = 3;
const PLAIN_EFFECT = [1];

/** Like `restore`, but fails if the keyboard did not take a value. */
export async function restoreWhole(store: ValueStore, targets: readonly Target[]): Promise<void> {
  const [problem] = await restore(store, targets);
  if (problem) throw new KeywrightError(problem);
}

/**
 * Brings back values that a keyboard once reported, and saves once per channel. Returns a problem
 * for each that the keyboard did not take, and one if it would not store them.
 */
export async function restore(store: ValueStore, targets: readonly Target[]): Promise<Problem[]> {
  const earlier = store.values;
  const others = targets.filter(({ control }) => !isPowerSwitch(control));
  const lastly: Target[] = [];
  for (const [effect, wanted] of await effectsInvolved(store, targets)) {
    const isNeeded = others.some(({ control }) => isPoweredBy(control, effect));
    if (wanted.isLit) await put(store, { control: effect, bytes: wanted.bytes });
    else {
      if (isNeeded && wanted.mayBeDark) await put(store, { control: effect, bytes: PLAIN_EFFECT });
      lastly.push({ control: effect, bytes: wanted.bytes });
    }
  }
  const blocked = others.filter((target) => isBlocked(store, target));
  const free = others.filter((target) => !blocked.includes(target));
  for (const target of [...free, ...blocked, ...lastly]) await put(store, target);
  const controls = targets.map(({ control }) => control);
  const isSaved = await store.commit(controls);
  await store.readBeside(controls);
  const notTaken = targets.flatMap(({ control, bytes: wanted }) => {
    const [before = [], after = []] = [bytesIn(earlier, control), bytesIn(store.values, control)];
    if (isTaken({ control, before, wanted, after })) return [];
    return [menuProblems.problem('value-not-taken', { label: control.label })];
  });
  return isSaved ? notTaken : [...notTaken, menuProblems.problem('menu-not-saved')];
}

interface Power {
  readonly bytes: Bytes;
  readonly isLit: boolean;
  readonly mayBeDark: boolean;
}

/** Dark lights ignore colour and brightness, so they go on first and off last. */
async function effectsInvolved(
  store: ValueStore,
  targets: readonly Target[],
): Promise<Map<Control, Power>> {
  const involved = new Map<Control, Power>();
  const effects = store.model.controls.filter(isPowerSwitch);
  for (const effect of new Map(effects.map((each) => [each.slot.address, each])).values()) {
    const own = targets.find(({ control }) => control.slot.address === effect.slot.address);
    if (!own && !targets.some(({ control }) => isPoweredBy(control, effect))) continue;
    const current = bytesIn(await store.read([effect]), effect);
    if (!current) continue;
    const isDark = toNumber(current) === 0;
    const bytes = own?.bytes ?? current;
    const mayBeDark = isDark || isV2UnderglowEffect(effect);
    if (own || isDark) involved.set(effect, { bytes, isLit: toNumber(bytes) !== 0, mayBeDark });
  }
  return involved;
}

/** Whether another range has to move out of the way first. */
function isBlocked({ model, values }: ValueStore, { control, bytes }: Target): boolean {
  if (control.type !== 'range') return false;
  return control.constraints.some((constraint) => {
    const other = model.named(constraint.reference);
    const held = other && bytesIn(values, other);
    return held && violates(constraint, toNumber(bytes), toNumber(held));
  });
}

/** A value that the firmware refuses stays as it is, and is reported with those not taken. */
async function put(store: ValueStore, target: Target): Promise<void> {
  try {
    await writeToMatch(store, target);
  } catch (error) {
    if (!hasCode(error, 'control-not-handled')) throw error;
  }
}

/**
 * Firmware that scales a brightness rounds down both ways, so writing what it reported gives a
 * little less each time. The value that reads back right is slightly higher.
 */
async function writeToMatch(store: ValueStore, { control, bytes }: Target): Promise<void> {
  let found = toNumber(await store.write(control, bytes));
  if (found !== toNumber(bytes) && (await wakeOldLights(store, control))) {
    found = toNumber(await store.write(control, bytes));
  }
  if (control.type !== 'range') return;
  const wanted = toNumber(bytes);
  const last = Math.min(control.max, wanted + MAX_NUDGE);
  for (let value = wanted + 1; value <= last && found < wanted; value++) {
    found = toNumber(await store.write(control, fromNumber(control, value)));
  }
}

/** Old firmware does not say that it is dark; a value that did not take is the only sign. */
async function wakeOldLights(store: ValueStore, control: Control): Promise<boolean> {
  const effect = store.model.controls.find(
    (each) => isV2UnderglowEffect(each) && isPoweredBy(control, each),
  );
  const held = effect && bytesIn(store.values, effect);
  if (!effect || !held || toNumber(held) === 0) return false;
  await store.write(effect, held);
  return true;
}
