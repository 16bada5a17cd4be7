import { useCallback, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../protocol/contract/state';

type NameList = readonly (string | undefined)[] | undefined;

/** The state has empty text for a missing name, since JSON has no `undefined`. */
const useGiven = (list: readonly string[] | undefined): NameList =>
  useMemo(() => list?.map((name) => name || undefined), [list]);

export const useMacroNames = ({ names }: ReadyKeyboard): NameList => useGiven(names?.macros);

/** Each layer's name, where it has one: the user's, or else that of its system, such as "Mac Fn". */
export function useLayerNames({ names, systems }: ReadyKeyboard): NameList {
  const [own, ofSystems] = [useGiven(names?.layers), useGiven(systems?.names)];
  return useMemo(() => {
    if (!ofSystems) return own;
    const length = Math.max(own?.length ?? 0, ofSystems.length);
    return Array.from({ length }, (_, layer) => own?.[layer] ?? ofSystems[layer]);
  }, [own, ofSystems]);
}

/** What a layer is called wherever it is mentioned: "Nav", or else "Layer 1". */
export function useLayerName(keyboard: ReadyKeyboard): (layer: number) => string {
  const { t } = useTranslation('keymap');
  const names = useLayerNames(keyboard);
  return useCallback((layer) => names?.[layer] || t('layerNumber', { layer }), [names, t]);
}

/** For a text that has the word "layer" already: "Nav", or else the number. */
export function useLayerNameOrNumber(keyboard: ReadyKeyboard): (layer: number) => string | number {
  const names = useLayerNames(keyboard);
  return useCallback((layer) => names?.[layer] || layer, [names]);
}

/** What a macro is called in a list: "Email (M0)", or else "M0". Messages give only the number. */
export function macroTitle(names: NameList, index: number): string {
  const name = names?.[index];
  return name ? `${name} (M${index})` : `M${index}`;
}
