import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { isBlank, KC_NO } from '../../protocol/keycodes';
import { baseLayerOf } from './base-layer';
import { useLayerKeyName } from './use-key-name';

type Place = Readonly<Record<'row' | 'col', number> & { layer?: number }>;

/**
 * Names the key at an index of the matrix by what it types on the base of `layer`. A key that types
 * nothing there has no name.
 */
export function useBaseKeyName(
  keyboard: ReadyKeyboard,
): (at: number, layer?: number) => string | undefined {
  const nameOf = useLayerKeyName(keyboard);
  const { keymap, systems, defaultLayer } = keyboard;
  return useCallback(
    (at, layer) => {
      const base = baseLayerOf({ systems, defaultLayer }, layer);
      const value = keymap?.[base]?.[at] ?? KC_NO;
      return isBlank(value) ? undefined : nameOf(value, base);
    },
    [nameOf, keymap, systems, defaultLayer],
  );
}

/** What an owner calls a key: what it types on the base layer, or failing that its place. */
export function useKeyAt(keyboard: ReadyKeyboard): (place: Place) => string {
  const { t } = useTranslation('keymap');
  const nameAt = useBaseKeyName(keyboard);
  const { cols } = keyboard.definition.definition.matrix;
  return ({ row, col, layer }) => nameAt(row * cols + col, layer) ?? t('position', { row, col });
}
