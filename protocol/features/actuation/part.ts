import type { StoredPart } from '../../hub/context';
import { actuationOf } from '../../layout/analog/view';
import { writeActuation } from './change';
import { readProfiles } from './profiles/state';
import { writeProfiles } from './profiles/write';

export const actuationPart: StoredPart<'actuation'> = {
  name: 'actuation',

  async read(keyboard) {
    const { analog, analogProfiles } = keyboard.services;
    if (analogProfiles) return actuationOf(await readProfiles(keyboard, () => true));
    const value = await analog?.readAll();
    if (value) keyboard.publish('actuation', { status: 'ready', value });
    return value;
  },

  shownAs: 'actuation',

  known({ state: { actuation } }) {
    if (actuation?.status !== 'ready') return undefined;
    return actuation.value.analogProfiles?.profiles.includes(null) ? undefined : actuation.value;
  },

  write: (keyboard, { analogProfiles: from }, to) =>
    from && to.analogProfiles
      ? writeProfiles(keyboard, from, to.analogProfiles)
      : writeActuation(keyboard, to),
};
