import { create } from 'zustand';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { Key } from '../../../protocol/definitions/types';
import type { Actuation } from '../../../protocol/features/actuation/model';
import { selectedKeyboard, useConnection } from '../../connection/store';

export const MENUS = ['ap', 'rt', 'dks', 'presets', 'check'] as const;
export type Menu = (typeof MENUS)[number];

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

export const indexOf = ({ definition }: ReadyKeyboard, { row, col }: Key): number =>
  row * definition.definition.matrix.cols + col;
