import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { isWired } from '../../protocol/definitions/layout';
import type { Key } from '../../protocol/definitions/types';
import { KC_TRNS } from '../../protocol/keycodes';
import { nameOrNumber } from '../../protocol/keycodes/describe';
import { knobName } from '../keyboard/knob-name';
import type { KeyFace } from '../keyboard/model';
import { useLayerKeycodes } from './use-keycodes';
import { useLayerPaths } from './use-layer-paths';

/** What a key does on a layer; undefined without a switch, and until the layer is read. */
export function keycodeOf(keyboard: ReadyKeyboard, layer: number, key: Key): number | undefined {
  const { matrix } = keyboard.definition.definition;
  if (!isWired(key, matrix)) return undefined;
  return keyboard.keymap?.[layer]?.[key.row * matrix.cols + key.col];
}

/** As `keycodeOf`, and for a key that stands for one way of turning a knob, what that turn does. */
function shownKeycodeOf(keyboard: ReadyKeyboard, layer: number, key: Key): number | undefined {
  const { ei, clockwise } = key;
  if (ei === undefined || clockwise === undefined) return keycodeOf(keyboard, layer, key);
  const { encoders } = keyboard;
  return encoders?.status === 'ready'
    ? encoders.value[ei]?.[layer]?.[Number(clockwise)]
    : undefined;
}

function usePlaceName(): (key: Key) => string {
  const { t } = useTranslation('keymap');
  return useMemo(() => {
    const names = new WeakMap<Key, string>();
    return (key) => {
      const { row, col, ei } = key;
      const name =
        names.get(key) ?? (ei === undefined ? t('position', { row, col }) : knobName(key, t));
      names.set(key, name);
      return name;
    };
  }, [t]);
}

interface KeymapFace extends KeyFace {
  /** The keycode that shows through a transparent key. */
  readonly inherited?: number;
}

export function useKeymapFaces(keyboard: ReadyKeyboard): (key: Key, layer: number) => KeymapFace {
  const { t } = useTranslation('builder');
  const keycodesOf = useLayerKeycodes(keyboard);
  const nameOf = usePlaceName();
  const paths = useLayerPaths(keyboard);
  return (key, layer) => {
    const value = shownKeycodeOf(keyboard, layer, key);
    if (value === undefined) return { label: '', name: nameOf(key) };
    const keycodes = keycodesOf(layer);
    const info = keycodes.describe(value);
    const meaning = `${keycodes.explain(info)} (${info.code})`;
    const dimmed = value === KC_TRNS;
    const face = { ...info.legend, name: `${nameOf(key)}: ${meaning}`, tooltip: meaning, dimmed };
    for (const lower of (dimmed && paths?.below[layer]) || []) {
      const inherited = shownKeycodeOf(keyboard, lower, key) ?? KC_TRNS;
      if (inherited === KC_TRNS) continue;
      const shown = keycodes.describe(inherited);
      const below = t('below', {
        layer: nameOrNumber(keycodes.context.layerNames, lower),
        meaning: keycodes.explain(shown),
      });
      const legend = shown.legend.label ? shown.legend : info.legend;
      return {
        ...face,
        ...legend,
        name: `${face.name}. ${below}`,
        tooltip: `${meaning}\n${below}`,
        inherited,
      };
    }
    return face;
  };
}

export function useKeymapFace(keyboard: ReadyKeyboard, layer: number): (key: Key) => KeyFace {
  const faceOf = useKeymapFaces(keyboard);
  return (key) => faceOf(key, layer);
}
