import type { Keyboard } from '../../../hub/context';
import { identityKey } from '../../../hub/identity';
import { ownerOf } from '../../../hub/journals';
import type { StoreWrite } from '../../../hub/store';
import type { Layout } from '../../../layout/layout';
import { isSameJson } from '../../../same-json';
import { offerBeforeUid } from './before-uids';
import {
  type KnownEntry,
  knownFromSnapshots,
  listKnown,
  newKnownKey,
  possibleFor,
  removingRecoveries,
  storingKnown,
} from './known-keyboards';
import { recognise, type Recognised } from './recognise';
import { knownFromShared } from './shared-history';

/** The most records that a model without serial numbers keeps. The longest unseen goes first. */
const MAX_TWINS = 32;

export interface Identified {
  /** The key of this keyboard's record from now on. */
  readonly key: string;
  readonly turn: number;
  /** Undefined for a keyboard that is new here. */
  readonly recognised?: Recognised;
  /** Other records that have to change, since this keyboard has shown up. */
  readonly others: readonly KnownEntry[];
  readonly removals: StoreWrite[];
}

/** Finds the record of a keyboard that has connected. The keys in `connected` are other keyboards'. */
export async function identify(
  keyboard: Keyboard,
  found: Layout,
  connected: ReadonlySet<string>,
): Promise<Identified> {
  const { hub, state } = keyboard;
  const [model, owner] = [state.model, identityKey(state)];
  const all = await listKnown(hub.store, model);
  const turn = (all[0]?.value.turn ?? 0) + 1;
  const possible = possibleFor(state, all);
  const free = possible.filter(({ key }) => !connected.has(key));
  const own = possible.length === 0 && (await knownFromSnapshots(hub.store, model, state));
  const findEarlier = state.vial ? offerBeforeUid : knownFromShared;
  const earlier = own === undefined ? await findEarlier(keyboard, found) : undefined;
  const upgraded = own || earlier?.known;
  if (upgraded) free.push({ key: newKnownKey(owner), value: upgraded });
  const removals = upgraded ? removingRecoveries(owner, model) : [];
  if (earlier) {
    const { shared } = earlier;
    removals.push(...removingRecoveries(identityKey({ ...state, model: shared }), shared));
  }

  const recognised = await recognise(keyboard, free, found);
  if (!recognised) return { key: newKnownKey(owner), turn, others: [], removals };
  const { known, change, lookalike } = recognised;
  if (change === 'wiped' && !state.serialNumber) {
    // It may be a twin that was not seen before, so the old record waits for its keyboard.
    const surplus = free.filter(({ key }) => ownerOf(key) === model).slice(MAX_TWINS);
    const gone = [...surplus.map(({ key }) => key), ...(lookalike ? [lookalike] : [])];
    removals.push(...gone.map((key) => storingKnown(key, undefined)));
    const others = [{ key: known.key, value: { ...known.value, offer: undefined } }];
    return { key: newKnownKey(owner), turn, recognised, others, removals };
  }

  // Another keyboard may have been taken for this one after a wipe, and been offered its layout. This
  // one still has that layout, so the other is a twin and its offer ends. The offer stays for a
  // plugged twin while a third keyboard is away, since it may be that third one, wiped.
  const others = possible
    .filter(({ key, value }) => key !== known.key && value.offer?.id === known.value.latestId)
    .filter(({ key }) => change !== 'wiped' && (!connected.has(key) || free.length === 1))
    .map(({ key, value }) => {
      // The twin got this keyboard's names when it was mistaken for it, and loses them now.
      const areBorrowed = isSameJson(value.names, known.value.names);
      const names = areBorrowed && !connected.has(key) ? undefined : value.names;
      return { key, value: { ...value, offer: undefined, names } };
    });
  const key = ownerOf(known.key) === owner ? known.key : newKnownKey(owner);
  return { key, turn, recognised, others, removals };
}
