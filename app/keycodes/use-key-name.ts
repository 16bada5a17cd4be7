import { useCallback } from 'react';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { keyLabel } from '../../protocol/layout/words/wording';
import { isMacLayer, type Keycodes, useKeycodes } from './use-keycodes';
import { useWording } from './use-wording';

/** A keycode's name as it stands alone, in the words that sentences use for it. */
export function useKeyName(keycodes: Keycodes): (value: number) => string {
  const wording = useWording(keycodes);
  return useCallback((value) => keyLabel(value, wording), [wording]);
}

/** As `useKeyName`, with a Mac's names for the modifiers on a layer that is Mac's. */
export function useLayerKeyName(keyboard: ReadyKeyboard): (value: number, layer: number) => string {
  const plain = useKeyName(useKeycodes(keyboard));
  const mac = useKeyName(useKeycodes(keyboard, true));
  const { systems } = keyboard;
  return useCallback(
    (value, layer) => (isMacLayer({ systems }, layer) ? mac : plain)(value),
    [systems, mac, plain],
  );
}
