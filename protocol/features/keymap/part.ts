import type { StoredPart } from '../../hub/context';
import { layersOf } from '../../layout/change';
import { readLayer, writeLayer } from './keys';

export const keysPart: StoredPart<'keys'> = {
  name: 'keys',
  shownAs: 'keymap',
  known: ({ state: { keymap } }) => (keymap?.every((layer) => layer !== null) ? keymap : undefined),

  async read(keyboard) {
    const layers: number[][] = [];
    while (layers.length < keyboard.state.layerCount) {
      layers.push(await readLayer(keyboard, layers.length));
    }
    return layers;
  },

  async readPlaces(keyboard, changes) {
    for (const layer of layersOf(changes)) await readLayer(keyboard, layer);
  },

  async write(keyboard, from, to) {
    for (const [layer, keys] of to.entries()) {
      await writeLayer(keyboard, layer, from[layer] ?? [], keys);
    }
  },
};
