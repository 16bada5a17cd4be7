import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { Key } from '../../../protocol/definitions/types';
import { type Actuation, isAt, type Mm } from '../../../protocol/layout/actuation';
import { hasSwitch } from '../../keyboard/model';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { useEditing } from '../../workbench/editing';
import { type PictureMode, usePictureMode } from '../../workbench/picture-mode';
import { indexOf, type Menu } from './menu';

interface Values {
  readonly label: string;
  readonly bottomLabel?: string;
  /** The same values in words, for tooltips and screen readers. */
  readonly spoken: readonly string[];
}

/** Without leading zeros, two travels fit on a cap. */
const pair = (first: Mm, second: Mm): string => `${first}/${second}`.replaceAll('0.', '.');

/** Writes each key's values for the open menu under its legend. */
export function useActuationPicture(
  keyboard: ReadyKeyboard,
  actuation: Actuation,
  menu: Menu,
): void {
  const { t } = useTranslation('actuation');
  const keycodes = useKeycodes(keyboard);
  const layer = useEditing((editing) => editing.layer);
  usePictureMode(
    useMemo((): PictureMode => {
      if (menu === 'check') return {};
      const say = (name: string, travel: Mm): string => `${t(name)} ${travel.toFixed(2)}`;

      function apOf(key: Key): Values | undefined {
        const record = actuation.ap[indexOf(keyboard, key)];
        if (!record) return undefined;
        const { ap, dzt, dzb } = record;
        const spoken = [say('dzt', dzt), say('dzb', dzb), say('ap', ap)];
        return { label: ap.toFixed(2), bottomLabel: pair(dzt, dzb), spoken };
      }

      function rtOf(key: Key): Values | undefined {
        const record = actuation.rt[indexOf(keyboard, key)];
        if (!record?.enabled) return undefined;
        const { rt1, rt2, crtEnabled } = record;
        return {
          label: rt1 === rt2 ? rt1.toFixed(2) : pair(rt1, rt2),
          bottomLabel: crtEnabled ? '∞' : undefined,
          spoken: [say('rt1', rt1), say('rt2', rt2), ...(crtEnabled ? [t('crtEnabled')] : [])],
        };
      }

      function dksOf(key: Key): Values | undefined {
        const entry = actuation.dks.find((each) => isAt(each, { ...key, layer }));
        if (!entry) return undefined;
        const used = entry.actions.flatMap(({ key }) => (key ? keycodes.describe(key) : []));
        return {
          label: used.map(({ legend }) => legend.label).join(' '),
          bottomLabel: t('menu.dks'),
          spoken: [t('menu.dks'), ...used.map(({ code }) => code)],
        };
      }

      const valuesOf = { ap: apOf, presets: apOf, rt: rtOf, dks: dksOf }[menu];
      return {
        selection: menu === 'dks' ? 'single' : 'multiple',
        face(key, { label, name }) {
          const values = hasSwitch(key) ? valuesOf(key) : undefined;
          if (!values) return { label, name, dimmed: true };
          const { spoken, ...labels } = values;
          return {
            ...labels,
            topLabel: label,
            name: [name, ...spoken].join(', '),
            tooltip: spoken.join('\n'),
            dimmed: valuesOf === apOf && !actuation.apEnabled,
          };
        },
      };
    }, [keyboard, actuation, menu, layer, keycodes, t]),
  );
}
