import type { TFunction } from 'i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { listOf } from '../../../protocol/features/layers/paths';
import type { KeycodeContext } from '../../../protocol/keycodes';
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

export function describeUse(t: TFunction, use: Use, { layerNames }: KeycodeContext): string {
  const replace = 'layer' in use ? { ...use, layer: layerNames?.[use.layer] ?? use.layer } : use;
  if (use.part === 'keys') return t('tap-dances:use.key', { replace });
  if (use.part === 'encoders') return t('tap-dances:use.knob', { replace });
  return t(`tap-dances:use.${use.part}`);
}
