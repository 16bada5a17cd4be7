import { create } from 'zustand';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { Key } from '../../../protocol/definitions/types';
import type { Actuation, Mm } from '../../../protocol/layout/actuation';
import { selectedKeyboard, useConnection } from '../../connection/store';

export const MENUS = ['ap', 'rt', 'dks', 'presets', 'check'] as const;
export type Menu = (typeof MENUS)[number];

export type TravelName = 'ap' | 'dzt' | 'dzb' | 'rt1' | 'rt2';

export interface MenuProps {
  readonly keyboard: ReadyKeyboard;
  readonly actuation: Actuation;
  /** The selected switches. */
  readonly keys: readonly Key[];
}

export const useMenu = create<{ menu: Menu; checkedId?: string }>(() => ({ menu: 'ap' }));

useConnection.subscribe((now, before) => {
  if (selectedKeyboard(now)?.id === selectedKeyboard(before)?.id) return;
  useMenu.setState({ menu: 'ap', checkedId: undefined });
});

/** The values of the sliders that are being dragged. The keyboard gets them when the drag ends. */
export const useDraggedTravels = create<Partial<Record<TravelName, Mm>>>(() => ({}));

/**
 * Reads the current values from the store. After a write, those of the last render are out of date.
 */
export function actuationNow(id: string): Actuation | undefined {
  const keyboard = useConnection.getState().hub?.keyboards[id];
  const actuation = keyboard?.status === 'ready' ? keyboard.actuation : undefined;
  return actuation?.status === 'ready' ? actuation.value : undefined;
}

export const indexOf = ({ definition }: ReadyKeyboard, { row, col }: Key): number =>
  row * definition.definition.matrix.cols + col;
