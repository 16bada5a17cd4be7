import type { Keyboard } from '../../hub/keyboard';
import type { Problem } from '../../problem';
import { archiveOf } from './history/archive';
import type { Change, Contents } from './part';
import type { Layers } from './parts/keys';
import type { Plan } from './plan';
import { backupProblems } from './problems';

/** A layout as it would be on the keyboard, and how that differs. */
export interface Preview {
  readonly keymap: Layers;
  readonly layoutOptions?: readonly number[];
  readonly changes: readonly Change[];
  readonly notes: readonly Problem[];
  /** Why the load needs the user to insist. */
  readonly refusal?: Problem;
}

/** What a load did. It holds no macro, so it needs no right to secrets. */
export interface Outcome {
  readonly changeCount: number;
  readonly notes: readonly Problem[];
}

async function notesOf({ hub }: Keyboard, { changes, notes }: Plan): Promise<readonly Problem[]> {
  const replacesMacros = changes.some(({ part, from }) => part === 'macros' && from !== '');
  if (!replacesMacros || (await archiveOf(hub.store).macroChoice()) === 'store') return notes;
  return [backupProblems.problem('macros-not-in-history'), ...notes];
}

export async function previewOf(keyboard: Keyboard, plan: Plan): Promise<Preview> {
  const { wanted, changes, refusal } = plan;
  return { ...pictureOf(wanted), changes, refusal, notes: await notesOf(keyboard, plan) };
}

export const pictureOf = (contents: Contents): Pick<Preview, 'keymap' | 'layoutOptions'> => ({
  keymap: contents.keys as Layers,
  layoutOptions: contents.layoutOptions as readonly number[] | undefined,
});

export const outcomeOf = ({ changes, notes }: Plan): Outcome => ({
  changeCount: changes.length,
  notes,
});
