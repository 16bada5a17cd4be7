import type { TFunction } from 'i18next';
import type { ReadyKeyboard } from '../../../../protocol/contract/state';
import { allKeys } from '../../../../protocol/definitions/layout';
import type { Key } from '../../../../protocol/definitions/types';
import { menuModelOf } from '../../../../protocol/layout/board';
import { entriesOf } from '../../../../protocol/layout/settings';
import { translateLabel, translatePath } from '../../../i18n/labels';
import { toHex } from '../../../ui/color';
import { hueSatToRgb } from '../../../ui/hue-sat';

interface Speaking {
  readonly keyboard: ReadyKeyboard;
  readonly t: TFunction;
  readonly keyAt: (key: Key) => string;
  readonly keycodeName: (code: string) => string;
}

/** The place of a lighting or menu value, and how to show the hub's text for that value. */
export function settingWords(
  { label, setting }: { readonly label: string; readonly setting: string },
  { keyboard, t, keyAt, keycodeName }: Speaking,
): { place: string; show(text: string): string | { color: string } } {
  const model = menuModelOf(keyboard);
  const control = entriesOf(model).get(setting)?.control;
  const lit = allKeys(keyboard.definition.definition.layouts).find(
    ({ li }) => control && li !== undefined && model.lights.get(li) === control,
  );
  return {
    place: lit
      ? t('saving:changes.light', { replace: { key: keyAt(lit) } })
      : translatePath(t, label),
    show(text) {
      if (control?.type === 'keycode') return keycodeName(text);
      if (control?.type === 'range') return [text, control.unit].filter(Boolean).join(' ');
      if (control?.type !== 'color') return translateLabel(t, text);
      const [hue = 0, saturation = 0] = text.split(',').map(Number);
      return { color: toHex(hueSatToRgb([hue, saturation])) };
    },
  };
}
