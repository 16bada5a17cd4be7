import type { Caller } from '../../contract/caller';
import type { Keyboard } from '../../hub/context';
import { oncePer } from '../../once-per';
import { type Change, placeOf } from '../../layout/part';
import type { Plan } from '../../layout/plan';
import type { Outcome } from './preview';
import { backupProblems } from './problems';

interface Shown {
  /** The text of the file, or the id of the snapshot. */
  readonly source: string;
  readonly changes: ReadonlySet<string>;
}

/** The last preview that each client has seen, by the keyboard's id. */
const shownTo = oncePer<Caller, Map<string, Shown>>(() => new Map());

/** A lighting key may move a value that the load replaces anyway. */
const lineOf = (change: Change): string =>
  JSON.stringify([placeOf(change), change.part === 'settings' ? '' : change.from, change.to]);

export function noteShown(caller: Caller, { state }: Keyboard, source: string, plan: Plan): void {
  shownTo(caller).set(state.id, { source, changes: new Set(plan.changes.map(lineOf)) });
}

/** Runs a load, unless this client's preview of it lacked something that it would change now. */
export async function loadAsShown(
  caller: Caller,
  { state }: Keyboard,
  source: string,
  plan: Plan,
  load: () => Promise<Outcome>,
): Promise<Outcome> {
  const shown = shownTo(caller).get(state.id);
  const isUnseen = (change: Change): boolean => !shown?.changes.has(lineOf(change));
  if (shown?.source === source && plan.changes.some(isUnseen)) {
    throw backupProblems.error('preview-outdated', { name: state.name });
  }
  const outcome = await load();
  shownTo(caller).delete(state.id);
  return outcome;
}
