import type { ReadyKeyboard } from '../../contract/state';
import { KC_NO, KC_TRNS } from '../../keycodes';
import type { ActingLayer } from '../../layout/combos';
import { pathsOf, wiredKeys } from './paths';

/**
 * What each key sends on each layer, where a transparent key sends what the picture shows through
 * it. Undefined until every layer is read.
 */
export function actingLayers(state: ReadyKeyboard): ActingLayer[] | undefined {
  const { cols } = state.definition.definition.matrix;
  const places = new Map(
    wiredKeys(state).map(({ row, col }) => [`${row},${col}`, row * cols + col]),
  );
  return pathsOf(state)?.below.map((below, layer) =>
    [...places].map(([id, at]) => {
      const stack = [layer, ...below].map((each) => state.keymap?.[each]?.[at]);
      const value = stack.find((each) => each !== KC_TRNS) ?? KC_NO;
      return { id, value, isInherited: stack[0] === KC_TRNS };
    }),
  );
}
