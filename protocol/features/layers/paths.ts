// How a keyboard's layers lead to each other, from its state. The page and the hub both ask.
import type { Loaded, ReadyKeyboard } from '../../contract/state';
import { isWired, visibleKeys } from '../../definitions/layout';
import type { Key } from '../../definitions/types';
import { DANCE_ACTIONS, KC_TRNS } from '../../keycodes';
import {
  analyseLayers,
  type Indirect,
  type LayerPaths,
  type Layers,
} from '../../keycodes/layer-paths';
import { keysOf } from '../../layout/combos';

/** The members of a keyboard's state that say what its keys do. */
export const KEYMAP_MEMBERS = [
  'definition',
  'layoutOptions',
  'keymap',
  'encoders',
  'tapDances',
  'combos',
] as const;

export const listOf = <Item>(loaded?: Loaded<readonly Item[]>): readonly Item[] =>
  loaded?.status === 'ready' ? loaded.value : [];

/** The keys that have a switch, under the layout options that the keyboard is set to. */
export function wiredKeys({ definition: { definition }, layoutOptions }: ReadyKeyboard): Key[] {
  const keys = visibleKeys(definition.layouts, listOf(layoutOptions));
  return keys.filter((key) => isWired(key, definition.matrix));
}

/** What the wired keys and then the knobs do on each layer; undefined until every layer is read. */
export function layersOf(state: ReadyKeyboard): Layers | undefined {
  const { cols } = state.definition.definition.matrix;
  const places = wiredKeys(state).map(({ row, col }) => row * cols + col);
  const layers: number[][] = [];
  for (let layer = 0; layer < state.layerCount; layer++) {
    const values = state.keymap?.[layer];
    if (!values) return undefined;
    const turns = listOf(state.encoders).flatMap((knob) => knob[layer] ?? [KC_TRNS, KC_TRNS]);
    layers.push([...places.map((at) => values[at] ?? KC_TRNS), ...turns]);
  }
  return layers;
}

export const indirectOf = ({ tapDances, combos }: ReadyKeyboard): Indirect => ({
  tapDances: listOf(tapDances).map((dance) => DANCE_ACTIONS.map((action) => dance[action])),
  combos: listOf(combos).map((combo) => ({ keys: keysOf(combo), output: combo.output })),
});

export function pathsOf(state: ReadyKeyboard): LayerPaths | undefined {
  const layers = layersOf(state);
  const paths = layers && analyseLayers(layers, state.numbering, indirectOf(state));
  // The way to a layer may be in a tap dance or a combo that has not been read.
  const isUnread = (['tapDances', 'combos'] as const).some(
    (kind) => state.capabilities.entries?.[kind] && state[kind]?.status !== 'ready',
  );
  return paths && isUnread ? { ...paths, hints: [] } : paths;
}
