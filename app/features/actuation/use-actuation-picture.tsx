import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Key } from '../../../protocol/definitions/types';
import { isAt, type Mm } from '../../../protocol/layout/actuation';
import type { TravelField } from '../../../protocol/layout/analog/profiles';
import { keyAt, pairWords } from '../../../protocol/layout/analog/words';
import { useAnalogWording } from '../../keycodes/use-analog-wording';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { useKeymapFace } from '../../keycodes/use-keymap-face';
import { useLatest } from '../../ui/use-latest';
import { type PictureMode, usePictureMode } from '../../workbench/picture-mode';
import { decimalsOf } from './limits';
import {
  activeProfileOf,
  has,
  hasOwn,
  indexOf,
  isForKeys,
  type Menu,
  type MenuProps,
  useBaseLayer,
  useDksLayer,
} from './menu';
import { TravelGauges } from './TravelGauges';

interface Values {
  readonly label: string;
  readonly bottomLabel?: string;
  /** The same values in words, for tooltips and screen readers. */
  readonly spoken: readonly string[];
  /** The key has them of its own, where it could inherit them. */
  readonly isOwn?: boolean;
}

/** Without leading zeros, two travels fit on a cap. */
const pair = (first: Mm, second: Mm): string => `${first}/${second}`.replaceAll('0.', '.');

/** Writes each key's values for the open menu under its legend, and shows the selected keys' travel. */
export function useActuationPicture(props: MenuProps, menu: Menu): void {
  const { keyboard, actuation, limits, switches, keys } = props;
  const { t } = useTranslation('actuation');
  const keycodes = useKeycodes(keyboard);
  const baseLayer = useBaseLayer(keyboard);
  const wording = useAnalogWording(keyboard, baseLayer);
  const baseFaceOf = useLatest(useKeymapFace(keyboard, baseLayer));
  const layer = useDksLayer(limits);
  usePictureMode(
    useMemo((): PictureMode => {
      if (menu === 'check') return {};
      const profile = activeProfileOf(actuation);
      const text = (travel: Mm): string => travel.toFixed(decimalsOf(limits.travel));
      const say = (name: string, travel: Mm): string => `${t(name)} ${text(travel)}`;

      /** Adds whether the key inherits these fields, and what it does in place of typing. */
      function inProfile(key: Key, fields: readonly TravelField[], values: Values): Values {
        const held = profile?.keys[indexOf(keyboard, key)];
        if (!held) return values;
        const isOwn = hasOwn(held, fields);
        const role = held.role && t(`role.${held.role.kind}`);
        const source = isOwn ? t('inherit.isOwn') : t('inherit.isInherited');
        const spoken = [...values.spoken, source, ...(role ? [role] : [])];
        return { ...values, bottomLabel: role, spoken, isOwn };
      }

      function apOf(key: Key): Values | undefined {
        const record = actuation.ap[indexOf(keyboard, key)];
        if (!record) return undefined;
        const { ap, dzt, dzb } = record;
        const zones = has(limits, 'dzt') ? [say('dzt', dzt), say('dzb', dzb)] : [];
        return inProfile(key, ['ap'], {
          label: text(ap),
          bottomLabel: zones.length > 0 ? pair(dzt, dzb) : undefined,
          spoken: [...zones, say('ap', ap)],
        });
      }

      function rtOf(key: Key): Values | undefined {
        const record = actuation.rt[indexOf(keyboard, key)];
        const fields = ['enabled', 'rt1', 'rt2'] as const;
        if (!record?.enabled) {
          const off = inProfile(key, fields, { label: t('off'), spoken: [t('rtOff')] });
          return off.isOwn ? off : undefined;
        }
        const { rt1, rt2, crtEnabled } = record;
        return inProfile(key, fields, {
          label: rt1 === rt2 ? text(rt1) : pair(rt1, rt2),
          bottomLabel: crtEnabled ? '∞' : undefined,
          spoken: [say('rt1', rt1), say('rt2', rt2), ...(crtEnabled ? [t('crtEnabled')] : [])],
        });
      }

      function roleOf(key: Key): Values | undefined {
        const role = profile?.keys[indexOf(keyboard, key)]?.role;
        return role && { label: t(`role.${role.kind}`), spoken: [t(`role.${role.kind}`)] };
      }

      function dksOf(key: Key): Values | undefined {
        const entry = actuation.dks.find((each) => isAt(each, { ...key, layer }));
        if (!entry) return roleOf(key);
        const used = entry.actions.flatMap(({ key }) => (key ? keycodes.describe(key) : []));
        return {
          label: used.map(({ legend }) => legend.label).join(' '),
          bottomLabel: t('role.dks'),
          spoken: [t('role.dks'), ...used.map(({ code }) => code)],
        };
      }

      function pairOf(key: Key): Values | undefined {
        const at = indexOf(keyboard, key);
        const found = profile?.pairs.find((each) => each?.first === at || each?.second === at);
        if (!found) return undefined;
        const other = found.first === at ? found.second : found.first;
        return { label: `↔ ${keyAt(other, wording)}`, spoken: [pairWords(found, wording)] };
      }

      const valuesOf = {
        ...{ ap: apOf, presets: apOf, profiles: apOf },
        ...{ rt: rtOf, dks: dksOf, toggle: roleOf, pairs: pairOf },
      }[menu];
      const analogKeys = new Set(switches.map((key) => indexOf(keyboard, key)));
      const gauged = (keyboard.file || !isForKeys(menu) ? [] : keys).map((key) => ({
        key,
        pointMm: actuation.ap[indexOf(keyboard, key)]?.ap ?? 0,
      }));
      return {
        selection: menu === 'dks' ? 'single' : 'multiple',
        overlay: gauged.length > 0 ? <TravelGauges keys={gauged} /> : undefined,
        face(key, face) {
          // A profile holds on every layer, and an Fn layer's legends would hide which key is which.
          const { label, name } = profile ? baseFaceOf.current(key) : face;
          const values = analogKeys.has(indexOf(keyboard, key)) ? valuesOf(key) : undefined;
          if (!values) return { label, name, dimmed: true };
          const { spoken, isOwn, ...labels } = values;
          return {
            ...labels,
            topLabel: label,
            name: [name, ...spoken].join(', '),
            tooltip: spoken.join('\n'),
            dimmed: valuesOf === apOf && !actuation.apEnabled,
            mark: isOwn ? 'changed' : undefined,
          };
        },
      };
    }, [
      keyboard,
      actuation,
      limits,
      switches,
      keys,
      menu,
      layer,
      keycodes,
      wording,
      baseFaceOf,
      t,
    ]),
  );
}
