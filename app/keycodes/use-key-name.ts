import { useCallback } from 'react';
import { keyLabel } from '../../protocol/layout/words/wording';
import type { Keycodes } from './use-keycodes';
import { useWording } from './use-wording';

/** A keycode's name as it stands alone, in the words that sentences use for it. */
export function useKeyName(keycodes: Keycodes): (value: number) => string {
  const wording = useWording(keycodes);
  return useCallback((value) => keyLabel(value, wording), [wording]);
}
