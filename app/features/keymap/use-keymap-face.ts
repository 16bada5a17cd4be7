import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { isWired } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import type { KeyFace } from '../../keyboard/Keyboard2D';
import { useKeycodes } from './use-keycodes';

const TRANSPARENT = 0x0001;

/** What a key does on a layer; undefined without a switch, and until the layer is read. */
export function keycodeOf(keyboard: ReadyKeyboard, layer: number, key: Key): number | undefined {
  const { matrix } = keyboard.definition.definition;
  if (!isWired(key, matrix)) return undefined;
  return keyboard.keymap?.[layer]?.[key.row * matrix.cols + key.col];
}

export function useKeyName(): (key: Key) => string {
  const { t } = useTranslation('keymap');
  return ({ row, col, ei }) =>
    ei === undefined ? t('position', { row, col }) : t('encoder', { encoder: ei });
}

export function useKeymapFace(keyboard: ReadyKeyboard, layer: number): (key: Key) => KeyFace {
  const keycodes = useKeycodes(keyboard);
  const nameOf = useKeyName();
  return (key) => {
    const value = keycodeOf(keyboard, layer, key);
    if (value === undefined) return { label: '', name: nameOf(key) };
    const info = keycodes.describe(value);
    const meaning = `${keycodes.explain(info)} (${info.code})`;
    return {
      ...info.legend,
      name: `${nameOf(key)}: ${meaning}`,
      tooltip: meaning,
      dimmed: value === TRANSPARENT,
    };
  };
}
