import * as z from 'zod/mini';
import { sameBytes } from '../../../bytes';
import type { Keyboard } from '../../../hub/context';
import type { Layout } from '../../../layout/layout';
import { KeywrightError, type Problem } from '../../../problem';
import { knownLayout } from '../parts';
import { backupProblems as problems } from '../problems';
import { type Privacy, privateSlots, readPrivacy } from './privacy';
import { recorderOf } from './recorder';
import type { SnapshotEntry, SnapshotReason } from './snapshot';
import { histories, ownerOfMacros } from './state';

/** The user's yes to a write that destroys something of which history has no copy. */
export const force = z.optional(z.boolean());

/** Whether this keyboard may have macros of which the computer is to keep no copy. */
export async function withholdsMacros(keyboard: Keyboard): Promise<boolean> {
  const choices = await readPrivacy(keyboard.hub.store);
  return choices.macros === 'omit' || privateSlots(choices, ownerOfMacros(keyboard)).length > 0;
}

/** The macros of `held` that no snapshot may hold, and that are not among `staying`. */
function macrosLost(
  keyboard: Keyboard,
  choices: Privacy,
  held: readonly Uint8Array[],
  staying: readonly Uint8Array[],
): number[] {
  const marked = privateSlots(choices, ownerOfMacros(keyboard)).map((index) => held[index]);
  const withheld = choices.macros === 'omit' ? held : marked;
  const isIn = (list: readonly (Uint8Array | undefined)[], bytes: Uint8Array): boolean =>
    list.some((other) => sameBytes(bytes, other));
  return held.flatMap((bytes, index) =>
    bytes.length > 0 && isIn(withheld, bytes) && !isIn(staying, bytes) ? index : [],
  );
}

/**
 * Why loading `wanted` needs the user's yes, if it does. Without `wanted` it is about a reset, which
 * may erase everything. It goes by what was last read.
 */
export async function riskOf(keyboard: Keyboard, wanted?: Layout): Promise<Problem | undefined> {
  if (!wanted && keyboard.state.capabilities.lacks.includes('macros')) {
    return problems.problem('unread-macros-at-risk');
  }
  const held = knownLayout(keyboard).macros?.macros ?? [];
  const staying = wanted ? (wanted.macros?.macros ?? held) : [];
  const choices = await readPrivacy(keyboard.hub.store);
  const lost = macrosLost(keyboard, choices, held, staying);
  if (lost.length === 0) return undefined;
  const code = choices.macros === 'omit' ? 'macros-not-stored' : 'private-macros-at-risk';
  return problems.problem(code, { slots: lost.map((index) => `M${index}`).join(', ') });
}

/** Throws where `riskOf` finds one, unless the user has said yes. */
export async function assertNoRisk(
  keyboard: Keyboard,
  isForced: boolean | undefined,
  wanted?: Layout,
): Promise<void> {
  const risk = isForced ? undefined : await riskOf(keyboard, wanted);
  if (risk) throw new KeywrightError(risk);
}

/** Refuses early, from what is known, what `snapshotBeforeErasing` would refuse once a job runs. */
export async function assertSafeToErase(keyboard: Keyboard, isForced?: boolean): Promise<void> {
  await assertNoRisk(keyboard, isForced);
  const problem = keyboard.state.history?.problem;
  if (problem && !isForced) throw new KeywrightError(problem);
}

/**
 * Stores what was just read, before it is overwritten. Unless the user has said yes, it throws where
 * that fails.
 */
export async function storeBefore(
  keyboard: Keyboard,
  current: Layout,
  reason: SnapshotReason,
  isForced: boolean | undefined,
): Promise<SnapshotEntry | undefined> {
  try {
    return await recorderOf(keyboard)?.store(current, reason);
  } catch (error) {
    if (isForced && histories.get(keyboard)?.problem) return undefined;
    throw error;
  }
}

/**
 * Reads the keyboard and stores it, before something that may erase it. Unless the user has said
 * yes, it throws where any of it could not be had back. The caller holds the lock.
 */
export async function snapshotBeforeErasing(
  keyboard: Keyboard,
  reason: SnapshotReason,
  isForced: boolean | undefined,
): Promise<SnapshotEntry | undefined> {
  const current = await recorderOf(keyboard)?.read();
  if (!current) return undefined;
  await assertNoRisk(keyboard, isForced);
  return storeBefore(keyboard, current, reason, isForced);
}
