import { useMemo } from 'react';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { KEYMAP_MEMBERS, pathsOf } from '../../protocol/features/layers/paths';
import type { LayerPaths } from '../../protocol/keycodes/layer-paths';

/** What `derive` makes of a keyboard's keys. It runs again only when what they do has changed. */
export function useFromKeymap<Value>(
  keyboard: ReadyKeyboard,
  derive: (keyboard: ReadyKeyboard) => Value,
): Value {
  const members = KEYMAP_MEMBERS.map((name) => keyboard[name]);
  // eslint-disable-next-line react-hooks/exhaustive-deps
  return useMemo(() => derive(keyboard), [derive, ...members]);
}

/** Undefined until every layer is read. */
export const useLayerPaths = (keyboard: ReadyKeyboard): LayerPaths | undefined =>
  useFromKeymap(keyboard, pathsOf);
