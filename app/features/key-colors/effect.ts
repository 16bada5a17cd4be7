import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { isPowerSwitch } from '../../../protocol/definitions/menus/quirks';
import { bytesIn, toNumber } from '../../../protocol/definitions/menus/values';
import { menuModelOf } from '../../../protocol/layout/board';

/** The lighting effect that shows the keys' own colours. */
export interface PerKeyEffect {
  readonly control: string;
  readonly value: number;
  readonly label: string;
  readonly isChosen: boolean;
}

/** Firmware numbers the effects that it was built with, so only the definition's name tells. */
export function perKeyEffectOf(keyboard: ReadyKeyboard): PerKeyEffect | undefined {
  for (const control of menuModelOf(keyboard).controls) {
    if (control.type !== 'dropdown' || !isPowerSwitch(control)) continue;
    const choice = control.choices.find(({ label }) => /per[\s_-]*key/i.test(label));
    if (!choice) continue;
    const bytes = bytesIn(keyboard.menuValues ?? {}, control);
    const isChosen = bytes !== undefined && toNumber(bytes) === choice.value;
    return { control: control.id, value: choice.value, label: choice.label, isChosen };
  }
  return undefined;
}
