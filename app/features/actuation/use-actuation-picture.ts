import { useMemo } from 'react';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { Key } from '../../../protocol/definitions/types';
import { type Actuation, isAt } from '../../../protocol/features/actuation/model';
import { hasSwitch } from '../../keyboard/model';
import { useEditing } from '../configure/editing';
import { type PictureMode, usePictureMode } from '../configure/picture-mode';
import { indexOf, type Menu } from './menu';

/** Writes each key's value for the open menu under its legend. */
export function useActuationPicture(
  keyboard: ReadyKeyboard,
  actuation: Actuation,
  menu: Menu,
): void {
  const layer = useEditing((editing) => editing.layer);
  usePictureMode(
    useMemo((): PictureMode => {
      if (menu === 'check') return {};
      function valueOf(key: Key): string | undefined {
        if (!hasSwitch(key)) return undefined;
        if (menu === 'dks') {
          return actuation.dks.some((entry) => isAt(entry, { ...key, layer })) ? 'DKS' : undefined;
        }
        const at = indexOf(keyboard, key);
        if (menu !== 'rt') return actuation.ap[at]?.ap.toFixed(2);
        const rt = actuation.rt[at];
        if (!rt?.enabled) return undefined;
        return rt.rt1 === rt.rt2 ? `${rt.rt1}` : `${rt.rt1}/${rt.rt2}`.replaceAll('0.', '.');
      }
      return {
        selection: menu === 'dks' ? 'single' : 'multiple',
        face(key, face) {
          const value = valueOf(key);
          const dimmed = !value || (menu === 'ap' && !actuation.apEnabled);
          const name = value ? `${face.name}, ${value}` : face.name;
          return { label: face.label, bottomLabel: value, name, dimmed };
        },
      };
    }, [keyboard, actuation, menu, layer]),
  );
}
