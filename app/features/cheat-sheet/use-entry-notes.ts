import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { actingLayers } from '../../../protocol/features/layers/acting';
import { listOf } from '../../../protocol/features/layers/paths';
import { homeLayers, keysOf } from '../../../protocol/layout/combos';
import { danceKeycode } from '../../../protocol/layout/tap-dances';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { useFromKeymap } from '../../keycodes/use-layer-paths';
import { useComboText } from '../combos/use-combo-text';
import { useDanceText } from '../tap-dances/use-dance-text';

const COMBOS_IN_A_LINE = 3;

/** The lines that spell out a layer's tap dances and combos. */
export function useEntryNotes(keyboard: ReadyKeyboard): (layer: number) => string[] {
  const keycodes = useKeycodes(keyboard);
  const danceText = useDanceText(keycodes);
  const comboText = useComboText(keycodes);
  const layers = useFromKeymap(keyboard, actingLayers) ?? [];
  return (layer) => {
    const own = layers[layer]?.flatMap(({ value, isInherited }) => (isInherited ? [] : value));
    // A keycap has no room for all that a tap dance does, and paper has no tooltips.
    const dances = listOf(keyboard.tapDances).filter((_, index) =>
      own?.includes(danceKeycode(index, keyboard.numbering)),
    );
    const combos = listOf(keyboard.combos)
      .filter((combo) => combo.output && homeLayers(layers, keysOf(combo)).includes(layer))
      .map(comboText);
    const lines = combos.flatMap((_, at) =>
      at % COMBOS_IN_A_LINE ? [] : combos.slice(at, at + COMBOS_IN_A_LINE).join('\u2003\u2003'),
    );
    return [...dances.map(danceText), ...lines];
  };
}
