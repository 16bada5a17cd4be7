import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { KC_NO, KC_TRNS } from '../../../protocol/keycodes';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { keyboardShape, type PaletteKey } from './keyboard-shape';

interface PalettePage {
  readonly id: string;
  readonly label: string;
  readonly groups: readonly { readonly title: string; readonly keys: readonly PaletteKey[] }[];
}

/** The palette's tabs. The basic keys that have no place on a keyboard get a tab of their own. */
export function usePalettePages(keycodes: Keycodes): PalettePage[] {
  const { t } = useTranslation('keymap');
  return useMemo(() => {
    const blanks: Record<number, string> = { [KC_NO]: t('nothing'), [KC_TRNS]: t('transparent') };
    return keycodes.categories().flatMap(({ id, groups }): PalettePage[] => {
      const label = t(`keycodes:category.${id}`);
      const offered = groups.flatMap(({ keys }) => keys);
      const placed = id === 'basic' ? keyboardShape(keycodes, offered) : [];
      const others = groups.flatMap((group) => {
        const keys = group.keys
          .filter(({ value }) => !placed.some(({ info }) => info.value === value))
          .map((info) => ({ info }));
        return keys.length > 0 ? { title: t(`keycodes:group.${group.id}`), keys } : [];
      });
      if (id !== 'basic') return [{ id, label, groups: others }];
      const keys = placed.map((key) => ({
        ...key,
        caption: blanks[key.info.value] ?? key.caption,
      }));
      return [
        { id, label, groups: [{ title: label, keys }] },
        { id: 'symbols', label: t('symbols'), groups: others },
      ];
    });
  }, [keycodes, t]);
}
