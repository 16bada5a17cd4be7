import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { isBlank, KC_NO } from '../../protocol/keycodes';
import { baseLayerOf } from './base-layer';
import { useKeyName } from './use-key-name';
import type { Keycodes } from './use-keycodes';

type Place = Readonly<Record<'row' | 'col', number> & { layer?: number }>;

/** What an owner calls a key: what it types on the base layer, or failing that its place. */
export function useKeyAt(keyboard: ReadyKeyboard, keycodes: Keycodes): (place: Place) => string {
  const { t } = useTranslation('keymap');
  const nameOf = useKeyName(keycodes);
  const { cols } = keyboard.definition.definition.matrix;
  return ({ row, col, layer }) => {
    const value = keyboard.keymap?.[baseLayerOf(keyboard, layer)]?.[row * cols + col] ?? KC_NO;
    return isBlank(value) ? t('position', { row, col }) : nameOf(value);
  };
}
