import { reasonFor, WRITING_OF } from '../../firmware/lacks';
import { lockProblems } from '../../firmware/problems';
import type { Keyboard } from '../../hub/context';
import type { Change } from '../../layout/change';
import type { EncoderMap, Layers, Layout } from '../../layout/layout';
import type { Plan } from '../../layout/plan';
import type { Problem } from '../../problem';
import { needsUnlock } from '../lock/guard';
import { riskOf } from './history/guard';
import { knownLayout } from './parts';

/** A layout as it would be on the keyboard, and how that differs. */
export interface Preview {
  readonly keymap: Layers;
  readonly encoders?: EncoderMap;
  readonly layoutOptions?: readonly number[];
  /** They say what the keycaps of their keys show. */
  readonly tapDances?: Layout['tapDances'];
  /** What the layers and macros would be called. */
  readonly names?: Layout['names'];
  readonly changes: readonly Change[];
  readonly notes: readonly Problem[];
  /** Why the load needs the user to insist. */
  readonly refusal?: Problem;
  /** Why it needs `force`: it would destroy something of which history has no copy. */
  readonly risk?: Problem;
  readonly move?: Plan['move'];
}

/** What a load did. It holds no macro, so it needs no right to secrets. */
export interface LoadResult {
  readonly changeCount: number;
  readonly notes: readonly Problem[];
}

export async function previewOf(keyboard: Keyboard, plan: Plan): Promise<Preview> {
  const { wanted, changes, notes, refusal, move } = plan;
  const risk = (await riskOf(keyboard, wanted)) ?? (changes[0] && keyboard.state.history?.problem);
  const lacks = keyboard.state.capabilities.lacks.filter((lack) =>
    changes.some(({ part }) => WRITING_OF[part] === lack),
  );
  const isLocked = await needsUnlock(keyboard, knownLayout(keyboard), wanted);
  const lockNotes = isLocked ? [lockProblems.problem('needs-unlock')] : [];
  return {
    ...pictureOf({ ...wanted, names: wanted.names ?? keyboard.state.names }),
    changes,
    notes: [...notes, ...lacks.map(reasonFor), ...lockNotes],
    refusal,
    risk,
    move,
  };
}

export const pictureOf = (
  layout: Layout,
): Pick<Preview, 'keymap' | 'encoders' | 'layoutOptions' | 'tapDances' | 'names'> => ({
  keymap: layout.keys ?? [],
  encoders: layout.encoders,
  layoutOptions: layout.layoutOptions,
  tapDances: layout.tapDances,
  names: layout.names,
});
