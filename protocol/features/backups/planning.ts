import type { LayoutFile } from '../../formats/layout-file/schema';
import type { Keyboard } from '../../hub/context';
import type { Layout } from '../../layout/layout';
import type { Only } from '../../layout/only';
import { type Plan, planFile } from '../../layout/plan';
import { readCurrent, recorderOf } from './history/recorder';
import { readPlaces } from './parts';

/** Works out a load for a keyboard that holds `current`. It sends no report. */
export type Planner = (current: Layout) => Plan;

export interface Planned {
  readonly current: Layout;
  readonly plan: Plan;
}

/**
 * For a snapshot or a profile. Those cannot be mended, so what has no counterpart in new firmware is
 * listed, and the rest is loaded.
 */
export const ownPlanner =
  (keyboard: Keyboard, name: string, file: LayoutFile) =>
  (current: Layout, only?: Only): Plan => {
    const plan = planFile(keyboard.state, current, name, file, [], false, only);
    const mayBeMistake = ['other-keyboard', 'other-matrix'].includes(plan.refusal?.code ?? '');
    return mayBeMistake ? plan : { ...plan, refusal: undefined };
  };

/** Reads the whole keyboard. The caller holds the lock. */
export async function planFromReading(keyboard: Keyboard, planner: Planner): Promise<Planned> {
  const current = await readCurrent(keyboard);
  return { current, plan: planner(current) };
}

/**
 * Goes by what the hub has seen, and reads only the places that are to be written, since other
 * programs change keyboards too. If one has, history has the whole keyboard read.
 */
export async function planFromKnown(keyboard: Keyboard, planner: Planner): Promise<Planned> {
  const recorder = recorderOf(keyboard);
  if (!recorder) return planFromReading(keyboard, planner);
  await readPlaces(keyboard, planner(await recorder.known()).changes);
  const current = await recorder.known();
  return { current, plan: planner(current) };
}
