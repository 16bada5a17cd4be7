import type { LayoutFile } from '../../formats/layout-file/schema';
import type { Keyboard } from '../../hub/context';
import type { StoreWrite } from '../../hub/store';
import { diffLayouts } from '../../layout/diff';
import type { Layout } from '../../layout/layout';
import { planBetween } from '../../layout/merge';
import { toLayoutFile } from '../../layout/to-file';
import { KeywrightError, toProblem, withCause } from '../../problem';
import {
  endingLoads,
  type InterruptedLoad,
  loadJournals,
  storableLoad,
  type WaitingLoad,
} from './history/interrupted-loads';
import { readPrivacy } from './history/privacy';
import { histories, ownerOfMacros, publishHistory } from './history/state';
import { partsOf, readPart, writeLayout } from './parts';
import { backupProblems as problems } from './problems';

/** It holds the keys and the parts that change, so macros are in it only when they must be. */
export function journalOf(
  keyboard: Keyboard,
  about: Pick<InterruptedLoad, 'source' | 'edit'>,
  current: Layout,
  wanted: Layout,
): InterruptedLoad {
  const changed = diffLayouts(keyboard.state, current, wanted).map(({ part }) => part);
  const parts = [...new Set(['keys' as const, ...changed])];
  const fileOf = (layout: Layout): LayoutFile => {
    const values = parts.map((part) => [part, layout[part] ?? current[part]]);
    const { file } = toLayoutFile(keyboard.state, Object.fromEntries(values));
    return { ...file, keywright: file.keywright && { ...file.keywright, omitted: undefined } };
  };
  return { ...about, before: fileOf(current), wanted: fileOf(wanted) };
}

export interface JournaledWrite {
  readonly journal: InterruptedLoad;
  readonly current: Layout;
  readonly wanted: Layout;
  /** The cut-off loads whose place this one takes. */
  readonly replaces?: readonly WaitingLoad[];
  /** It goes on where its journal cannot be stored. */
  readonly isForced?: boolean;
  write(): Promise<void>;
}

/**
 * Writes all or nothing. Where the keyboard refuses a part, the rest is taken back. Where it goes
 * away, the journal stays, for the user to finish or undo the write.
 */
export async function writeJournaled(keyboard: Keyboard, work: JournaledWrite): Promise<void> {
  const { journal, replaces = [], isForced } = work;
  const { store } = keyboard.hub;
  const storable = journal.wanted.macros
    ? storableLoad(journal, await readPrivacy(store), ownerOfMacros(keyboard))
    : journal;
  const value = { ...storable, latestId: histories.get(keyboard)?.known?.latestId };
  const removals = await endingLoads(keyboard, replaces);
  const { key, release } = loadJournals.begin(keyboard);
  try {
    const hasJournal = await store.write([...removals, loadJournals.storing({ key, value })]).then(
      () => true,
      (error: unknown) => {
        if (isForced) return false;
        const problem = withCause(problems.problem('snapshot-failed'), toProblem(error));
        throw new KeywrightError(problem, { cause: error });
      },
    );
    // The keyboard is as it should be by then, so a store that has filled up is no failure of it.
    const close = async (...others: StoreWrite[]): Promise<void> => {
      if (!hasJournal) return;
      const closed = store.write([loadJournals.removing({ key }), ...others]);
      await closed.catch((error: unknown) => keyboard.logError(toProblem(error)));
    };
    try {
      await work.write();
    } catch (error) {
      const isBack = await rollBack(keyboard, work);
      if (isBack) await close(...replaces.map((earlier) => loadJournals.storing(earlier)));
      throw failureOf(journal, error, { isBack, hasJournal });
    }
    await close();
  } finally {
    release();
    const journals = [journal, ...replaces.map((earlier) => earlier.value)];
    if (journals.some(({ before }) => before.macros)) await store.scrub?.();
    await publishHistory(keyboard);
  }
}

function failureOf(
  { edit }: InterruptedLoad,
  error: unknown,
  { isBack, hasJournal }: { isBack: boolean; hasJournal: boolean },
): unknown {
  if (isBack ? edit : !hasJournal) return error;
  const code = isBack ? 'load-rolled-back' : edit ? 'edit-interrupted' : 'load-interrupted';
  return new KeywrightError(withCause(problems.problem(code), toProblem(error)), { cause: error });
}

/** Resolves to whether the keyboard holds what it held before. */
async function rollBack(keyboard: Keyboard, { current, wanted }: JournaledWrite): Promise<boolean> {
  try {
    const changed = new Set(diffLayouts(keyboard.state, current, wanted).map(({ part }) => part));
    const held: Record<string, unknown> = {};
    for (const part of partsOf(keyboard).filter(({ name }) => changed.has(name))) {
      held[part.name] = await readPart(keyboard, part);
    }
    const back = planBetween(keyboard.state, { from: wanted, to: current, held }, 'overwrite');
    await writeLayout(keyboard, held, back.wanted);
    return true;
  } catch (error) {
    if (!keyboard.ended.aborted) keyboard.logError(toProblem(error));
    return false;
  }
}
