import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KeyboardView } from '../keyboard/KeyboardView';
import { useKeys } from '../keyboard/use-keys';
import { useKeymapFace } from '../keycodes/use-keymap-face';
import { useLayerNameOrNumber } from '../keycodes/use-layer-name';
import { selectKeys, useEditing } from './editing';
import type { PaneProps } from './pane';
import { usePictureModeStore } from './picture-mode';

export function Picture({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('keymap');
  const { layer, selected } = useEditing();
  const { selection = 'none', face, keys, glow, brush, overlay } = usePictureModeStore();
  const nameOf = useLayerNameOrNumber(keyboard);
  const keymapFace = useKeymapFace(keyboard, layer);
  const ownKeys = useKeys(keyboard);
  return (
    <KeyboardView
      keys={keys ?? ownKeys}
      label={t('picture', { name: keyboard.name, layer: nameOf(layer) })}
      face={(key) => (face ? face(key, keymapFace(key)) : keymapFace(key))}
      selection={selection}
      selected={selection === 'none' ? undefined : selected}
      glow={glow}
      brush={brush}
      onSelect={selectKeys}
    >
      {overlay}
    </KeyboardView>
  );
}
