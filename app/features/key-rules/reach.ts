// Whether the keys that a rule needs are on the keyboard at all.
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { listOf } from '../../../protocol/features/layers/paths';
import { KC_NO, withoutHold } from '../../../protocol/keycodes';
import { parseIfValid } from '../../../protocol/keycodes/parse';
import type { KeyOverride } from '../../../protocol/layout/entries';
import { layersIn } from '../../../protocol/layout/key-rules';

/** What knobs, tap dances and combos type, beside the keys. */
function typedElsewhere({ encoders, tapDances, combos }: ReadyKeyboard): number[] {
  return [
    ...listOf(encoders).flat(2),
    ...listOf(tapDances).flatMap(({ tap, hold, doubleTap, tapHold }) => [
      tap,
      hold,
      doubleTap,
      tapHold,
    ]),
    ...listOf(combos).map(({ output }) => output),
  ];
}

export function lacksAltRepeatKey(keyboard: ReadyKeyboard): boolean {
  const { isLoaded, keymap = [], numbering } = keyboard;
  const wanted = parseIfValid('QK_AREP', numbering);
  if (!isLoaded || wanted === undefined) return false;
  return ![...keymap.flat(), ...typedElsewhere(keyboard)].includes(wanted);
}

/**
 * Undefined unless an override's key is on none of its layers. The firmware compares whole keycodes,
 * so a key that has a second job when held is another key: `instead` is such a one.
 */
export function missingTrigger(
  keyboard: ReadyKeyboard,
  { trigger, layers }: KeyOverride,
): { readonly instead?: number } | undefined {
  const { isLoaded, keymap = [], layerCount, numbering } = keyboard;
  const keys = layersIn(layers, layerCount).flatMap((layer) => keymap[layer] ?? []);
  if (!isLoaded || trigger === KC_NO || keys.length === 0) return undefined;
  if (keys.includes(trigger)) return undefined;
  const instead = keys.find((key) => withoutHold(key, numbering) === trigger);
  return instead === undefined && typedElsewhere(keyboard).includes(trigger)
    ? undefined
    : { instead };
}
