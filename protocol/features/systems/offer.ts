// Which of the latest changes the other system lacks. The page and the hub both ask.
import type { ReadyKeyboard } from '../../contract/state';
import type { Remap } from '../../hub/edit';
import type { System } from '../../layout/systems/bases';
import { counterpartKeycode, counterpartLayer } from '../../layout/systems/counterpart';
import { otherSystem, systemOf } from '../../layout/systems/layers';

/** A key or a knob's turn that the user has changed on a layer of one system. */
export type SystemChange = Remap & {
  /** Counts the connection's edits. */
  readonly edit: number;
};

declare module '../../contract/state' {
  interface FeatureStates {
    /** Since the offer was last dismissed, oldest first, and one for each place. */
    systemChanges: readonly SystemChange[];
  }
}

export interface Mirror {
  readonly change: SystemChange;
  /** What the other system gets. */
  readonly remap: Remap;
}

export interface SystemOffer {
  readonly to: System;
  /** The latest edit. */
  readonly edit: number;
  /** Those of that edit. */
  readonly latest: readonly Mirror[];
  /** With those of the edits before it. */
  readonly all: readonly Mirror[];
}

/** Undefined while it is not read. */
export function heldAt(
  { keymap, encoders, definition }: ReadyKeyboard,
  at: Remap,
): number | undefined {
  if ('row' in at) return keymap?.[at.layer]?.[at.row * definition.definition.matrix.cols + at.col];
  if (encoders?.status !== 'ready') return undefined;
  return encoders.value[at.encoder]?.[at.layer]?.[Number(at.clockwise)];
}

/** A change counts while the keyboard still has it, and the other system does not. */
export function systemOffer(state: ReadyKeyboard): SystemOffer | undefined {
  const changes = (state.systemChanges ?? []).filter((each) => heldAt(state, each) === each.value);
  const last = changes.at(-1);
  const systems = state.systems?.layers;
  const from = last && systemOf(systems, last.layer);
  if (!systems || !from) return undefined;
  const all = changes.flatMap((change): Mirror[] => {
    const layer = counterpartLayer(systems, from, change.layer);
    const value = counterpartKeycode(state, systems, from, change.value);
    if (layer === undefined || value === undefined) return [];
    const remap = { ...change, layer, value };
    const held = heldAt(state, remap);
    return held === undefined || held === value ? [] : [{ change, remap }];
  });
  const latest = all.filter(({ change }) => change.edit === last.edit);
  return latest.length > 0 ? { to: otherSystem(from), edit: last.edit, latest, all } : undefined;
}
