import type { StoredPart } from '../../hub/context';
import { layersOf } from '../../layout/change';
import { changedTurns } from '../../layout/parts/encoders';
import { readEncoders, readLayerTurns, writeTurn } from './turns';

export const encodersPart: StoredPart<'encoders'> = {
  name: 'encoders',
  shownAs: 'encoders',
  known: ({ state: { encoders } }) => (encoders?.status === 'ready' ? encoders.value : undefined),

  async read(keyboard) {
    const value = await readEncoders(keyboard);
    if (value) keyboard.publish('encoders', { status: 'ready', value });
    return value;
  },

  async readPlaces(keyboard, changes) {
    for (const layer of layersOf(changes)) await readLayerTurns(keyboard, layer);
  },

  async write(keyboard, from, to) {
    for (const turn of changedTurns(from, to)) await writeTurn(keyboard, turn, turn.value);
  },
};
