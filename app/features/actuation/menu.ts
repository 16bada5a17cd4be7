import { create } from 'zustand';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { Key } from '../../../protocol/definitions/types';
import type { Actuation, Mm } from '../../../protocol/layout/actuation';
import type { AnalogField, AnalogLimits } from '../../../protocol/layout/analog/limits';
import type {
  AnalogKey,
  AnalogProfile,
  Role,
  TravelField,
} from '../../../protocol/layout/analog/profiles';
import { selectedKeyboard, useConnection } from '../../connection/store';
import { baseLayerOf } from '../../keycodes/base-layer';
import { useEditing } from '../../workbench/editing';

const PLAIN_MENUS = ['ap', 'rt', 'dks', 'presets', 'check'] as const;
const PROFILE_MENUS = ['ap', 'rt', 'dks', 'toggle', 'pairs', 'profiles', 'check'] as const;
export type Menu = (typeof PLAIN_MENUS | typeof PROFILE_MENUS)[number];

export const menusOf = ({ analogProfiles }: Actuation): readonly Menu[] =>
  analogProfiles ? PROFILE_MENUS : PLAIN_MENUS;

/** Whether the menu works on the selected keys. */
export const isForKeys = (menu: Menu): boolean => !['presets', 'profiles', 'check'].includes(menu);

export type TravelName = 'ap' | 'dzt' | 'dzb' | 'rt1' | 'rt2';

export interface MenuProps {
  readonly keyboard: ReadyKeyboard;
  readonly actuation: Actuation;
  readonly limits: AnalogLimits;
  /** The drawn keys that are analog. */
  readonly switches: readonly Key[];
  /** Those of them that are selected. */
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

/** The selected keys, as commands take them. */
export const targetOf = ({
  keyboard,
  keys,
}: MenuProps): { keyboard: string; keys: { row: number; col: number }[] } => ({
  keyboard: keyboard.id,
  keys: keys.map(({ row, col }) => ({ row, col })),
});

export const has = ({ fields }: AnalogLimits, field: AnalogField): boolean =>
  fields.includes(field);

/** A dynamic keystroke that holds on every layer is listed on the first. */
export const useDksLayer = (limits: AnalogLimits): number =>
  useEditing(({ layer }) => (has(limits, 'dksLayer') ? layer : 0));

/** An analog profile holds for both systems, so its keys go by the names of the one that is shown. */
export const useBaseLayer = (keyboard: ReadyKeyboard): number =>
  useEditing(({ layer }) => baseLayerOf(keyboard, layer));

export const activeProfileOf = ({ analogProfiles: analog }: Actuation): AnalogProfile | undefined =>
  analog?.profiles[analog.active] ?? undefined;

export const roleOf = ({ keyboard, actuation }: MenuProps, key: Key): Role | undefined =>
  activeProfileOf(actuation)?.keys[indexOf(keyboard, key)]?.role;

export const hasOwn = (key: AnalogKey | undefined, fields: readonly TravelField[]): boolean =>
  fields.some((field) => key?.[field] !== undefined);
