import { planFromKnown, type Planned } from './planning';
import type { Keyboard } from '../../hub/context';
import type { Edit } from '../../hub/edit';
import type { Layout } from '../../layout/layout';
import { type LaterChanges, planBetween } from '../../layout/merge';
import type { Plan } from '../../layout/plan';
import { KeywrightError } from '../../problem';
import { assertLockAllows } from '../lock/guard';
import { assertNoRisk, storeBefore } from './history/guard';
import {
  dropLoads,
  endsOfLoad,
  type InterruptedLoad,
  ownLoads,
  type WaitingLoad,
  waitingLoads,
} from './history/interrupted-loads';
import { type Offer, withResetLayout } from './history/known-keyboards';
import { differenceFromOffer, isNone } from './history/offers';
import { readCurrent, recorderOf } from './history/recorder';
import { histories, publishHistories, publishHistory } from './history/state';
import { journalOf, writeJournaled } from './journaled-write';
import { changesMade, writeLayout } from './parts';
import type { LoadResult } from './preview';
import { backupProblems as problems } from './problems';

type Way = 'finish' | 'undo';

/** For a load that is a step of its own kind in the list of edits. */
export interface LoadKind {
  readonly kind: Edit['kind'];
  /** Runs once it has been undone, or made again. */
  afterStep?(way: Way): Promise<void>;
}

/** Carries a plan out as one edit. If it changes anything, that answers an open offer. */
export async function load(
  keyboard: Keyboard,
  source: string,
  { current, plan }: Planned,
  isForced?: boolean,
  loadKind?: LoadKind,
): Promise<LoadResult> {
  await assertNoRisk(keyboard, isForced, plan.wanted);
  const journal = journalOf(keyboard, { source }, current, plan.wanted);
  const offer = histories.get(keyboard)?.known?.offer;
  const result = await write(keyboard, journal, current, plan, await ownLoads(keyboard), isForced);
  const fromOffer = offer && (await differenceFromOffer(keyboard, offer, current));
  if (plan.changes.length > 0 || (fromOffer && isNone(fromOffer))) await setOffer(keyboard);
  if (plan.changes.length > 0) recordEdit(keyboard, journal, offer, loadKind);
  await endOfferOfMyLayout(keyboard).catch(() => undefined);
  return result;
}

/** Makes a change that the firmware has made for us count as a load, which can be undone. */
export async function recordAsLoad(
  keyboard: Keyboard,
  journal: InterruptedLoad,
  loadKind: LoadKind,
): Promise<void> {
  const offer = histories.get(keyboard)?.known?.offer;
  await setOffer(keyboard);
  recordEdit(keyboard, journal, offer, loadKind);
}

export async function endOfferOfMyLayout(keyboard: Keyboard): Promise<void> {
  const history = histories.get(keyboard);
  if (!history?.known?.isNew) return;
  const changed = history.change((known) => ({ ...known, isNew: undefined }));
  await changed.finally(() => publishHistory(keyboard));
}

/** Takes a load that was cut off to its end, or back to its start. What changed since stays. */
export async function resumeLoad(
  keyboard: Keyboard,
  way: Way,
  isForced?: boolean,
): Promise<LoadResult> {
  const [offered] = await waitingLoads(keyboard);
  if (!offered) throw problems.error('no-interrupted-load', { name: keyboard.state.name });
  const journal = offered.value;
  const current = await readCurrent(keyboard);
  const offer = histories.get(keyboard)?.known?.offer;
  const isWiped = offer?.kind === 'wiped' && offered.standing === 'apart';
  const plan = planWay(keyboard, journal, way, current, isWiped ? 'refill' : 'keep');
  const result = await write(keyboard, journal, current, plan, [offered], isForced);
  const isAnswer = way === 'finish' && !journal.edit;
  if (isAnswer) await setOffer(keyboard);
  // A twin was offered the same load, and no longer is.
  await publishHistories(keyboard.hub);
  if (plan.changes.length > 0) {
    const { before, wanted } = journal;
    // Undo goes to the other end, and not back to the half-written layout.
    const ends = way === 'finish' ? { before, wanted } : { before: wanted, wanted: before };
    recordEdit(keyboard, { ...journal, ...ends }, isAnswer ? offer : undefined);
  }
  if (!journal.lacksMacros) return result;
  return { ...result, notes: [problems.problem('resumed-without-macros'), ...result.notes] };
}

function planWay(
  keyboard: Keyboard,
  journal: InterruptedLoad,
  way: Way,
  held: Layout,
  later: LaterChanges,
): Plan {
  const { before, wanted } = endsOfLoad(keyboard, journal, held);
  const [from, to] = way === 'finish' ? [before, wanted] : [wanted, before];
  return planBetween(keyboard.state, { from, to, held }, later);
}

/** Without `offer`, the open one ends. A change that was loaded over is a reset if it comes again. */
async function setOffer(keyboard: Keyboard, offer?: Offer): Promise<void> {
  const history = histories.get(keyboard);
  const open = history?.known?.offer;
  if (open === offer) return;
  const isTurnedDown = !offer && open?.kind === 'changed';
  // The load is done, and `change` has reported a failure to store this.
  await history
    ?.change((known) => ({
      ...(isTurnedDown ? withResetLayout(known, open.afterId) : known),
      offer,
    }))
    .catch(() => undefined);
  await publishHistory(keyboard);
}

/** Undoing a load opens the offer again that it has answered. */
function recordEdit(
  keyboard: Keyboard,
  journal: InterruptedLoad,
  answered?: Offer,
  loadKind?: LoadKind,
): void {
  const { source, edit } = journal;
  const go = async (way: Way): Promise<void> => {
    const { current, plan } = await planFromKnown(keyboard, (held) =>
      planWay(keyboard, journal, way, held, 'keep'),
    );
    const step = journalOf(keyboard, { source, edit }, current, plan.wanted);
    await write(keyboard, step, current, plan, await ownLoads(keyboard), true);
    if (answered) await setOffer(keyboard, way === 'undo' ? answered : undefined);
    await loadKind?.afterStep?.(way);
  };
  const kind = loadKind?.kind ?? edit ?? 'load';
  keyboard.recordEdit({ kind, undo: () => go('undo'), redo: () => go('finish') });
}

/** Its journal takes the place of those of the cut-off loads that it `replaces`. */
async function write(
  keyboard: Keyboard,
  journal: InterruptedLoad,
  current: Layout,
  { wanted, changes, notes }: Plan,
  replaces: readonly WaitingLoad[],
  isForced: boolean | undefined,
): Promise<LoadResult> {
  const result = { changeCount: changes.length, notes: [...notes] };
  if (changes.length === 0) {
    await dropLoads(keyboard, replaces);
    await publishHistory(keyboard);
    return result;
  }
  await assertLockAllows(keyboard, current, wanted);
  await storeBefore(keyboard, current, 'load', isForced);
  await writeJournaled(keyboard, {
    ...{ journal, current, wanted, replaces, isForced },
    async write() {
      const leftOut = await writeLayout(keyboard, current, wanted);
      if (leftOut[0]) {
        result.notes.push(...leftOut);
        result.changeCount = changesMade(keyboard, changes, wanted).length;
        if (result.changeCount === 0) throw new KeywrightError(leftOut[0]);
      }
      await recorderOf(keyboard)?.storeLoaded();
    },
  });
  return result;
}
