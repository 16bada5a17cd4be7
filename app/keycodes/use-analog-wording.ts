import { useMemo } from 'react';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import type { AnalogWording } from '../../protocol/layout/analog/words';
import { useProblemText } from '../i18n/use-problem-text';
import { baseLayerOf } from './base-layer';
import { useBaseKeyName } from './use-key-at';
import { useLayerKeyName } from './use-key-name';

/** For sentences about analog profiles, in which a key goes by what it types on the base of `layer`. */
export function useAnalogWording(keyboard: ReadyKeyboard, layer?: number): AnalogWording {
  const text = useProblemText();
  const base = baseLayerOf(keyboard, layer);
  const nameOf = useLayerKeyName(keyboard);
  const nameAt = useBaseKeyName(keyboard);
  const { cols } = keyboard.definition.definition.matrix;
  return useMemo(
    (): AnalogWording => ({
      text,
      cols,
      keycodeName: (value) => nameOf(value, base),
      keyName: (at) => nameAt(at, base),
    }),
    [text, cols, nameOf, nameAt, base],
  );
}
