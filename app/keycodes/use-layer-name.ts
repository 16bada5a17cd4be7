import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../protocol/contract/state';

/** Each layer's name, where it has one. */
export function useLayerNames(
  keyboard: ReadyKeyboard,
): readonly (string | undefined)[] | undefined {
  return keyboard.names?.layers;
}

/** What a layer is called wherever it is mentioned: "Nav", or else "Layer 1". */
export function useLayerName(keyboard: ReadyKeyboard): (layer: number) => string {
  const { t } = useTranslation('keymap');
  const names = useLayerNames(keyboard);
  return useCallback((layer) => names?.[layer] || t('layerNumber', { layer }), [names, t]);
}
