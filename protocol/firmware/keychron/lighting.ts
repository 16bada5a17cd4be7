import { Channel } from '../../definitions/menus/built-in';
import type { Control } from '../../definitions/menus/types';
import type { ValueService } from '../services';

/** What a connection has written to the lighting since it last saved. */
export interface UnsavedLighting {
  valueId?: number;
  /** The keyboard refused the save of an earlier value of this change. */
  isLost: boolean;
}

const isLighting = ({ slot }: Control): boolean =>
  slot.space === 'channel' && slot.path[0] === Channel.rgbMatrix;

/**
 * Since June 2025, a lighting save stores something only if exactly one value id was written since the
 * save before it. Otherwise it is echoed, and the values read back right until the next restart.
 * Nothing tells these builds from older ones, so on all of them a save goes ahead of each new value
 * id. It stores our previous value, or clears whatever another program has left unsaved.
 */
export function savingEachValue(values: ValueService, unsaved: UnsavedLighting): ValueService {
  async function makeWayFor(control: Control): Promise<void> {
    const valueId = control.slot.path[1];
    if (!isLighting(control) || valueId === unsaved.valueId) return;
    const isSaved = await values.commit([control]);
    if (!isSaved && unsaved.valueId !== undefined) unsaved.isLost = true;
    unsaved.valueId = valueId;
  }

  return {
    ...values,

    async write(control, bytes) {
      await makeWayFor(control);
      return values.write(control, bytes);
    },

    async press(button) {
      await makeWayFor(button);
      // A press is saved at once.
      if (isLighting(button)) unsaved.valueId = undefined;
      return values.press(button);
    },

    async commit(controls) {
      if (!controls.some(isLighting)) return values.commit(controls);
      const { isLost } = unsaved;
      [unsaved.valueId, unsaved.isLost] = [undefined, false];
      return (await values.commit(controls)) && !isLost;
    },
  };
}
