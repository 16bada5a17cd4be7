import type { HubContext, Keyboard } from '../../../hub/context';
import type { Problem } from '../../../problem';
import { knownLayout } from '../parts';
import { archiveOf } from './archive';
import { type InterruptedLoad, waitingLoads } from './interrupted-loads';
import type { KeyboardHistory } from './keyboard-history';
import {
  type MacroChoice,
  NOTICE_PLACES,
  type NoticePlace,
  type Owner,
  privateSlots,
  readPrivacy,
} from './privacy';
import type { SnapshotEntry } from './snapshot';

export interface HistoryState {
  /** Goes up whenever the list of snapshots may have changed. */
  readonly revision: number;
  /** The snapshot of what the keyboard holds. */
  readonly latestId?: string;
  /** Why snapshots cannot be stored. */
  readonly problem?: Problem;
  readonly macros: MacroChoice;
  /** Whether the keyboard has a macro that is not empty. */
  readonly holdsMacros: boolean;
  /** The slots of which no snapshot has a copy. */
  readonly privateMacros: readonly number[];
  /** Where the user has yet to be told that this keyboard's macros are stored. */
  readonly macroNoticeDue: readonly NoticePlace[];
  /** The name of what was being loaded when the keyboard went away. */
  readonly interruptedLoad?: string;
  /** Set when that was no load, but an edit of several keys. */
  readonly interruptedEdit?: InterruptedLoad['edit'];
  /** The snapshot from before a change that Keywright did not make, until the user has answered. */
  readonly recovery?: SnapshotEntry;
  /** That change was a reflash, a reset or a large one. */
  readonly looksWiped: boolean;
  /** The snapshot from before a change of lighting or other menu values alone. */
  readonly beforeLightingChange?: SnapshotEntry;
}

declare module '../../../contract/state' {
  interface FeatureStates {
    /** Absent until the connection's snapshot is taken, and in a hub that keeps no history. */
    history: HistoryState;
  }

  interface HubState {
    /** Goes up whenever the answer of `history.privacy` may have changed. */
    readonly privacyRevision?: number;
  }
}

/** A hub that may not change keyboards takes and keeps no snapshots. */
export const keepsHistory = (hub: HubContext): boolean => hub.state.value.allows.includes('write');

/** The recorder of a connection puts its history here. */
export const histories = new WeakMap<Keyboard, KeyboardHistory>();

export const ownerOfMacros = ({ state }: Keyboard): Owner => ({
  model: state.model,
  serialNumber: state.serialNumber,
});

export async function publishHistory(keyboard: Keyboard): Promise<void> {
  const history = histories.get(keyboard);
  if (!history || keyboard.ended.aborted) return;
  const { store } = keyboard.hub;
  const choices = await readPrivacy(store);
  const [waiting] = await waitingLoads(keyboard);
  const { offer, latestId } = history.known ?? {};
  const offered = offer && (await archiveOf(store).find(offer.id))?.entry;
  const isLighting = offer?.kind === 'lighting';

  const privateMacros = privateSlots(choices, ownerOfMacros(keyboard));
  const used =
    knownLayout(keyboard).macros?.macros.flatMap(({ length }, at) => (length ? at : [])) ?? [];
  const isNews =
    choices.macros === 'unasked' &&
    !history.problem &&
    used.some((index) => !privateMacros.includes(index));
  keyboard.publish('history', {
    revision: (keyboard.state.history?.revision ?? 0) + 1,
    latestId: history.problem ? undefined : latestId,
    problem: history.problem,
    macros: choices.macros,
    holdsMacros: used.length > 0,
    privateMacros,
    macroNoticeDue: NOTICE_PLACES.filter((place) => isNews && !choices.toldIn.includes(place)),
    interruptedLoad: waiting?.value.source,
    interruptedEdit: waiting?.value.edit,
    recovery: isLighting ? undefined : offered,
    looksWiped: offered !== undefined && offer?.kind === 'wiped',
    beforeLightingChange: isLighting ? offered : undefined,
  });
}

export function notePrivacyChange({ state }: HubContext): void {
  state.change({ path: ['privacyRevision'], value: (state.value.privacyRevision ?? 0) + 1 });
}

/** The connected keyboards whose history has begun. */
export function recordedKeyboards(hub: HubContext): Keyboard[] {
  return Object.values(hub.state.value.keyboards).flatMap((state) => {
    if (state.status !== 'ready' || !state.history) return [];
    return hub.devices.get(state.id).connected() ?? [];
  });
}

export async function publishHistories(hub: HubContext, except?: Keyboard): Promise<void> {
  for (const keyboard of recordedKeyboards(hub)) {
    if (keyboard !== except) await publishHistory(keyboard);
  }
}
