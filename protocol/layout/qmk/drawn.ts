import { NO_USB_IDS } from '../../definitions/check';
import { definitionFromQmk } from '../../definitions/from-qmk';
import type { Definition, VersionedDefinition } from '../../definitions/types';
import type { QmkSource } from '../../formats/qmk/data';
import { covers, liesWithin, placesOf } from './fit';

/** A keymap's keyboard as QMK draws it, with just the keys of the keymap's layout. */
export const drawnByQmk = ({ keyboard, layout }: QmkSource): VersionedDefinition =>
  definitionFromQmk(keyboard, layout, keyboard.vendorProductId ?? NO_USB_IDS);

/** A keymap has no layout options, so a definition suits it only if it shows the same keys without. */
export function showsSameKeys(definition: Definition, { layout }: QmkSource): boolean {
  const { shown } = placesOf(definition);
  const places = { all: shown, shown };
  return covers(layout, places) && liesWithin(layout, places);
}
