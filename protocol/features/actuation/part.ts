import type { StoredPart } from '../../hub/context';
import { writeActuation } from './change';

export const actuationPart: StoredPart<'actuation'> = {
  name: 'actuation',

  async read(keyboard) {
    const value = await keyboard.services.analog?.readAll();
    if (value) keyboard.publish('actuation', { status: 'ready', value });
    return value;
  },

  shownAs: 'actuation',
  known: ({ state: { actuation } }) =>
    actuation?.status === 'ready' ? actuation.value : undefined,

  write: (keyboard, _from, to) => writeActuation(keyboard, to),
};
