import type { TFunction } from 'i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { listOf } from '../../../protocol/features/layers/paths';
import { danceKeycode, type Use, usesOf } from '../../../protocol/layout/tap-dances';

/** For each slot, the keys, knobs and entries that have its tap dance. */
export function usesOfDances(keyboard: ReadyKeyboard): Use[][] {
  const layout = {
    keys: keyboard.keymap?.map((keys) => keys ?? []),
    encoders: listOf(keyboard.encoders),
    tapDances: listOf(keyboard.tapDances),
    combos: listOf(keyboard.combos),
    keyOverrides: listOf(keyboard.keyOverrides),
    altRepeatKeys: listOf(keyboard.altRepeatKeys),
  };
  const { cols } = keyboard.definition.definition.matrix;
  return layout.tapDances.map((_, index) =>
    usesOf(layout, cols, danceKeycode(index, keyboard.numbering)),
  );
}

export function describeUse(t: TFunction, use: Use): string {
  if (use.part === 'keys') return t('tap-dances:use.key', { replace: use });
  if (use.part === 'encoders') return t('tap-dances:use.knob', { replace: use });
  return t(`tap-dances:use.${use.part}`);
}
