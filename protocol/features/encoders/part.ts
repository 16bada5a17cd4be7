import type { StoredPart } from '../../hub/context';
import { layersOf } from '../../layout/change';
import { changedTurns } from '../../layout/parts/encoders';
import { assertKept } from '../keymap/keycode-input';
import { encoderProblems } from './problems';
import { readEncoders, readLayerTurns, setTurn } from './turns';

export const encodersPart: StoredPart<'encoders'> = {
  name: 'encoders',
  shownAs: 'encoders',
  known: ({ state: { encoders } }) => (encoders?.status === 'ready' ? encoders.value : undefined),

  async read(keyboard) {
    const value = await readEncoders(keyboard);
    keyboard.publish('encoders', value ? { status: 'ready', value } : { status: 'unsupported' });
    return value;
  },

  async readPlaces(keyboard, changes) {
    for (const layer of layersOf(changes)) await readLayerTurns(keyboard, layer);
  },

  async write(keyboard, from, to, warn) {
    const ignored = new Set<number>();
    for (const turn of changedTurns(from, to)) {
      const found = await setTurn(keyboard, turn, turn.value);
      // A knob that the firmware does not let be changed must not cost the user the whole layout.
      if (found === turn.old) ignored.add(turn.encoder);
      else assertKept(keyboard, turn.value, found);
    }
    for (const encoder of ignored) warn(encoderProblems.problem('encoder-not-taken', { encoder }));
  },
};
