import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { decodeKeycode, KC_NO, KC_TRNS } from '../../../protocol/keycodes';
import type { Keycodes } from '../../keycodes/use-keycodes';

/** A keycode's short name in plain words, such as `Esc`, `Ctrl+C` or `Layer 1`. */
export function useKeyName(keycodes: Keycodes): (value: number) => string {
  const { t } = useTranslation('entries');
  return useCallback(
    (value) => {
      if (value === KC_NO) return t('name.nothing');
      if (value === KC_TRNS) return t('name.transparent');
      const parts = decodeKeycode(value, keycodes.context.numbering);
      const { legend, code } = keycodes.describe(value);
      const { label, bottomLabel: hint } = legend;
      switch (parts.kind) {
        case 'layer-action':
          return t(`name.layer.${parts.action}`, { layer: parts.layer });
        case 'layer-mod':
          return `${t('name.layer.MO', { layer: parts.layer })} + ${hint}`;
        case 'layer-tap':
          return `${label} / ${t('keymap:layerNumber', { layer: parts.layer })}`;
        case 'one-shot-mod':
          return t('name.oneShot', { mods: hint });
        case 'macro':
          return t('name.macro', { index: parts.index });
        case 'tap-dance':
          return label === code
            ? t('name.tapDance', { index: parts.index })
            : [label, hint, legend.topLabel].filter(Boolean).join(' / ');
        case 'modified':
          return hint ? `${hint}+${label}` : label;
        default:
          return hint ? `${label} / ${hint}` : label || code;
      }
    },
    [keycodes, t],
  );
}
