import { useRef } from 'react';
import { create } from 'zustand';
import { type Dks, type DksPlace, isAt, type Mm } from '../../../protocol/layout/actuation';
import { dksProblem, hasNoAction } from '../../../protocol/features/actuation/sense';
import { KeywrightError } from '../../../protocol/problem';
import { call, run } from '../../connection/store';
import { attempt } from '../../ui/toasts';
import { actuationNow, type MenuProps } from './menu';

/** The travels of keys that have no action yet, and so no entry on the keyboard. */
const useWaitingTravels = create<Record<string, readonly Mm[] | undefined>>(() => ({}));

const nameOf = (id: string, { layer, row, col }: DksPlace): string => [id, layer, row, col].join();

interface DksEditor {
  readonly dks: Dks;
  /** Whether the travels are only in this page so far. */
  readonly isWaiting: boolean;
  readonly edit: (change: (old: Dks) => Dks) => Promise<boolean>;
}

/**
 * Returns a function that clears a key's entry and its unsent travels, or undefined if it has
 * neither.
 */
export function useClearDks(
  { keyboard: { id }, actuation }: MenuProps,
  place: DksPlace | undefined,
): (() => void) | undefined {
  const waiting = useWaitingTravels((all) => place && all[nameOf(id, place)]);
  const isStored = place && actuation.dks.some((entry) => isAt(entry, place));
  if (!place || !(waiting || isStored)) return undefined;
  return () => {
    useWaitingTravels.setState({ [nameOf(id, place)]: undefined });
    if (isStored) void run('actuation.clearDks', { keyboard: id, ...place });
  };
}

export function useDks({ keyboard: { id }, actuation }: MenuProps, place: DksPlace): DksEditor {
  const queue = useRef(Promise.resolve(true));
  const name = nameOf(id, place);
  const waiting = useWaitingTravels((all) => all[name]);
  const stored = actuation.dks.find((entry) => isAt(entry, place));
  const blank = (travels = actuation.defaults.dks): Dks => ({
    actuation: travels,
    actions: travels.map(() => ({ key: 0, points: travels.map(() => 0) })),
  });

  async function write(change: (old: Dks) => Dks): Promise<void> {
    const entry = actuationNow(id)?.dks.find((each) => isAt(each, place));
    const old = entry ?? blank(useWaitingTravels.getState()[name]);
    const next = change(old);
    const problem = dksProblem(next.actuation, old.actuation);
    if (problem) throw new KeywrightError(problem);
    if (entry || !hasNoAction(next)) {
      await call('actuation.setDks', {
        keyboard: id,
        ...place,
        actuation: [...next.actuation],
        actions: next.actions.map(({ key, points }) => ({ key, points: [...points] })),
      });
    }
    if (hasNoAction(next)) useWaitingTravels.setState({ [name]: next.actuation });
  }

  return {
    dks: stored ?? blank(waiting),
    isWaiting: !stored && String(blank(waiting).actuation) !== String(actuation.defaults.dks),
    // An entry is written whole, so each edit builds on the result of the one before.
    edit: (change) => (queue.current = queue.current.then(() => attempt(() => write(change)))),
  };
}
