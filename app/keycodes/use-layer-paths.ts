import { useMemo } from 'react';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { isWired } from '../../protocol/definitions/layout';
import { KC_TRNS } from '../../protocol/keycodes';
import { analyseLayers, type LayerPaths, type Layers } from '../../protocol/keycodes/layer-paths';
import { useKeys } from '../keyboard/use-keys';

/** What the shown keys and the knobs do on each layer; undefined until every layer is read. */
export function useLayers(keyboard: ReadyKeyboard): Layers | undefined {
  const { keymap, encoders, layerCount } = keyboard;
  const { matrix } = keyboard.definition.definition;
  const keys = useKeys(keyboard);
  return useMemo(() => {
    const places = keys
      .filter((key) => isWired(key, matrix))
      .map(({ row, col }) => row * matrix.cols + col);
    const knobs = encoders?.status === 'ready' ? encoders.value : [];
    const layers: number[][] = [];
    for (let layer = 0; layer < layerCount; layer++) {
      const values = keymap?.[layer];
      if (!values) return undefined;
      const turns = knobs.flatMap((knob) => knob[layer] ?? [KC_TRNS, KC_TRNS]);
      layers.push([...places.map((at) => values[at] ?? KC_TRNS), ...turns]);
    }
    return layers;
  }, [keymap, encoders, layerCount, matrix, keys]);
}

export function useLayerPaths(keyboard: ReadyKeyboard): LayerPaths | undefined {
  const layers = useLayers(keyboard);
  const { numbering } = keyboard;
  return useMemo(() => layers && analyseLayers(layers, numbering), [layers, numbering]);
}
