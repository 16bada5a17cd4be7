import { useMemo } from 'react';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { isBlank, KC_TRNS } from '../../protocol/keycodes';
import type { AnalogWording } from '../../protocol/layout/analog/words';
import { useProblemText } from '../i18n/use-problem-text';
import { baseLayerOf } from './base-layer';
import { useKeyName } from './use-key-name';
import { isMacLayer, useKeycodes } from './use-keycodes';

/** For sentences about analog profiles, in which a key goes by what it types on the base of `layer`. */
export function useAnalogWording(keyboard: ReadyKeyboard, layer?: number): AnalogWording {
  const text = useProblemText();
  const baseLayer = baseLayerOf(keyboard, layer);
  const keycodeName = useKeyName(useKeycodes(keyboard, isMacLayer(keyboard, baseLayer)));
  const { cols } = keyboard.definition.definition.matrix;
  const base = keyboard.keymap?.[baseLayer];
  return useMemo(() => {
    function keyName(at: number): string | undefined {
      const keycode = base?.[at] ?? KC_TRNS;
      return isBlank(keycode) ? undefined : keycodeName(keycode);
    }
    return { text, cols, keycodeName, keyName };
  }, [text, cols, keycodeName, base]);
}
