import type { StoredPart } from '../../hub/context';
import { changeChoices, readChoices } from './options';

export const layoutOptionsPart: StoredPart<'layoutOptions'> = {
  name: 'layoutOptions',

  async read(keyboard) {
    if (!keyboard.state.capabilities.layoutOptions) return undefined;
    const value = await readChoices(keyboard);
    keyboard.publish('layoutOptions', { status: 'ready', value });
    return value;
  },

  shownAs: 'layoutOptions',
  known: ({ state: { layoutOptions } }) =>
    layoutOptions?.status === 'ready' ? layoutOptions.value : undefined,

  async write(keyboard, _, to) {
    await changeChoices(keyboard, () => to);
  },
};
