// Which keyboard a tab shows, as keyboards come and go.
import { withoutFiles } from '../../protocol/contract/open-file';
import type { HubState } from '../../protocol/contract/state';
import { demoKindOf } from '../../protocol/virtual/serial-numbers';
import { findShown, type Shown, successorOf, withoutCopyNumber } from './shown-keyboard';

export interface Choice {
  readonly shown?: Shown;
  /** The id that `shown` has now. It is undefined while that keyboard is away. */
  readonly selectedId?: string;
  /** The keyboard has taken another one's place, and the user has yet to be told. */
  readonly isSuccessor?: boolean;
}

/** The choice so far, with the hub's state that it was made in. */
type Current = Choice & { readonly hub?: HubState };

/** The id of a real keyboard that is in `hub` and was not in `before`. */
export function newKeyboardIn(hub?: HubState, before?: HubState): string | undefined {
  return Object.values(hub?.keyboards ?? {}).find(
    ({ id, isVirtual }) => !isVirtual && !before?.keyboards[id],
  )?.id;
}

/** Whoever tries a demo and then plugs in their own keyboard wants to see that one. */
function replacementForDemo(hub: HubState, before: Current): string | undefined {
  const shown = before.hub?.keyboards[before.selectedId ?? ''];
  return shown && demoKindOf(shown) === 'demo' ? newKeyboardIn(hub, before.hub) : undefined;
}

/** The choice of the keyboard with this id. */
export function turnTo(id: string, { shown, selectedId }: Current): Choice {
  // Picking a twin while the shown keyboard is away counts as its return, so the user keeps their place.
  const isBack = !selectedId && withoutCopyNumber(id) === withoutCopyNumber(shown?.id ?? '');
  const visit = (shown?.visit ?? 0) + (isBack || id === shown?.id ? 0 : 1);
  return { selectedId: id, shown: { id, visit } };
}

/** No keyboard takes the place of the remembered one, unless the user can hardly mean another. */
export function choose(hub: HubState, current: Current): Choice {
  const { shown, selectedId } = current;
  // A keyboard that never became ready must not keep a working one from being shown.
  const next = shown
    ? replacementForDemo(hub, current)
    : withoutFiles(hub.keyboards).find(({ status }) => status === 'ready')?.id;
  if (next) return turnTo(next, current);
  const found = shown && findShown(shown, hub, selectedId);
  const successor = shown && !found ? successorOf(shown, hub) : undefined;
  if (successor?.status !== 'ready') return { shown, selectedId: (found ?? successor)?.id };
  const isSuccessor = (successor.label?.name ?? successor.name) !== shown?.name;
  // Under its old name, it is most likely the same keyboard through another connection.
  const visit = (shown?.visit ?? 0) + Number(isSuccessor);
  return { selectedId: successor.id, shown: { id: successor.id, visit }, isSuccessor };
}
