import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { indirectOf, layersOf, listOf } from '../../../protocol/features/layers/paths';
import { KC_TRNS } from '../../../protocol/keycodes';
import { isInUse, targetsOf } from '../../../protocol/keycodes/layer-paths';
import { useKeys } from '../../keyboard/use-keys';
import { legendText } from '../../keycodes/legend-text';
import { useLayerKeycodes } from '../../keycodes/use-keycodes';
import { useKeymapFaces } from '../../keycodes/use-keymap-face';
import { useLayerName } from '../../keycodes/use-layer-name';
import { useFromKeymap } from '../../keycodes/use-layer-paths';
import type { SheetLayer } from './sheet-svg';
import { useEntryNotes } from './use-entry-notes';

/** A sheet is printed and passed around, so it does not name a private macro. */
function useWithoutPrivateNames(keyboard: ReadyKeyboard): ReadyKeyboard {
  return useMemo(() => {
    const { names, history, file } = keyboard;
    // Until history has been read, any macro may be private.
    const isShown = (index: number): boolean =>
      history ? !history.privateMacros.includes(index) : file !== undefined;
    const macros = names?.macros.map((name, index) => (isShown(index) ? name : '')) ?? [];
    return { ...keyboard, names: names && { ...names, macros } };
  }, [keyboard]);
}

/** The layers that are in use; undefined until all are read. */
export function useSheetLayers(whole: ReadyKeyboard): SheetLayer[] | undefined {
  const keyboard = useWithoutPrivateNames(whole);
  const layerName = useLayerName(keyboard);
  const { t } = useTranslation('keymap');
  const { encoders, numbering } = keyboard;
  const keycodesOf = useLayerKeycodes(keyboard);
  const faceOf = useKeymapFaces(keyboard);
  const entryNotesOf = useEntryNotes(keyboard);
  const indirect = indirectOf(keyboard);
  const shownKnobs = new Set(useKeys(keyboard).map(({ ei }) => ei));
  const knobs = listOf(encoders);

  const labelOf = (value: number, layer: number): string =>
    legendText(keycodesOf(layer).describe(value).legend);

  const notesOf = (layer: number): string[] =>
    knobs.flatMap((knob, encoder) => {
      const [left = 0, right = 0] = knob[layer] ?? [];
      if (!shownKnobs.has(encoder) || Math.max(left, right) <= KC_TRNS) return [];
      return [
        `${t('encoder', { encoder })}: ↺ ${labelOf(left, layer)}\u2003↻ ${labelOf(right, layer)}`,
      ];
    });

  return useFromKeymap(keyboard, layersOf)?.flatMap((values, layer): SheetLayer[] => {
    if (layer > 0 && !isInUse(values)) return [];
    const face: SheetLayer['face'] = (key) => {
      const { inherited, ...shown } = faceOf(key, layer);
      const leadsHere =
        inherited !== undefined && targetsOf(inherited, numbering, indirect).includes(layer);
      return leadsHere
        ? { ...shown, dimmed: false, mark: 'highlight' }
        : { ...shown, dimmed: shown.dimmed || !shown.label };
    };
    const notes = [...notesOf(layer), ...entryNotesOf(layer)];
    return [{ title: layerName(layer), notes, face }];
  });
}
