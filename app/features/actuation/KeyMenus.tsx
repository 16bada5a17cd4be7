import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { rtProblem } from '../../../protocol/features/actuation/sense';
import type { Ap, Rt } from '../../../protocol/layout/actuation';
import type { TravelField } from '../../../protocol/layout/analog/profiles';
import { run } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import styles from './Actuation.module.css';
import { Flag, TravelRow } from './controls';
import { apLimits, rtLimits } from './limits';
import { activeProfileOf, has, hasOwn, indexOf, type MenuProps, targetOf } from './menu';

/** Where keys inherit, a menu with no key selected edits what they inherit. */
const isGlobal = ({ actuation, keys }: MenuProps): boolean =>
  actuation.analogProfiles !== undefined && keys.length === 0;

interface WayBackProps extends MenuProps {
  readonly fields: readonly TravelField[];
  readonly onDefaults: () => unknown;
}

/** Takes the selected keys back to the global values, or where there are none to the defaults. */
function WayBack({ fields, onDefaults, ...props }: WayBackProps): ReactNode {
  const { t } = useTranslation('actuation');
  const { keyboard, actuation, keys } = props;
  const profile = activeProfileOf(actuation);
  if (!profile) {
    return (
      <Button size="small" disabled={keys.length === 0} onClick={() => void onDefaults()}>
        {t('defaults')}
      </Button>
    );
  }
  if (keys.length === 0) return null;
  const own = keys.filter((key) => hasOwn(profile.keys[indexOf(keyboard, key)], fields));
  const inherit = { ...targetOf(props), fields: [...fields] };
  // It stays enabled, since a button that is disabled by its own click drops the focus.
  return (
    <>
      <Button size="small" onClick={() => void run('actuation.inherit', inherit)}>
        {t('inherit.action')}
      </Button>
      <span role="status" className={styles.soft}>
        {own.length === 0 ? t('inherit.all') : t('inherit.own', { keys: own.length })}
      </span>
    </>
  );
}

function Help({ menu, ...props }: MenuProps & { readonly menu: 'ap' | 'rt' }): ReactNode {
  const { t } = useTranslation('actuation');
  const inherits = isGlobal(props) ? t('inherit.global') : t('inherit.about');
  return (
    <small className={styles.help}>
      {t(`about.${menu}`)} {props.actuation.analogProfiles ? inherits : t(`caps.${menu}`)}
    </small>
  );
}

export function ApMenu(props: MenuProps): ReactNode {
  const { t } = useTranslation('actuation');
  const { keyboard, actuation, limits, keys } = props;
  const records = isGlobal(props)
    ? [actuation.defaults.ap]
    : keys.flatMap((key) => actuation.ap[indexOf(keyboard, key)] ?? []);
  const set = (values: Partial<Ap>): Promise<boolean> =>
    isGlobal(props)
      ? run('actuation.setGlobal', { keyboard: keyboard.id, ap: values.ap })
      : run('actuation.setAp', { ...targetOf(props), ...values });
  const zones = (['dzt', 'dzb'] as const).filter((name) => has(limits, name));
  return (
    <>
      <div className={styles.bar}>
        {isGlobal(props) && <b>{t('inherit.title')}</b>}
        {has(limits, 'apEnabled') && (
          <Flag
            label={t('apEnabled')}
            values={[actuation.apEnabled]}
            onChange={(enabled) => run('actuation.enableAp', { keyboard: keyboard.id, enabled })}
          />
        )}
        <WayBack {...props} fields={['ap']} onDefaults={() => set(actuation.defaults.ap)} />
      </div>
      {(['ap', ...zones] as const).map((name) => (
        <TravelRow
          key={name}
          name={name}
          range={limits.travel}
          limits={apLimits(records, name, limits.travel)}
          values={records.map((record) => record[name])}
          onChange={(value) => set({ [name]: value })}
        />
      ))}
      <Help {...props} menu="ap" />
    </>
  );
}

export function RtMenu(props: MenuProps): ReactNode {
  const { t } = useTranslation('actuation');
  const { keyboard, actuation, limits, keys } = props;
  const records = isGlobal(props)
    ? [actuation.defaults.rt]
    : keys.flatMap((key) => actuation.rt[indexOf(keyboard, key)] ?? []);
  const [wantsLink, setWantsLink] = useState(true);
  const isLinked = wantsLink && records.every(({ rt1, rt2 }) => rt1 === rt2);
  const set = (values: Partial<Rt>): Promise<boolean> =>
    isGlobal(props)
      ? run('actuation.setGlobal', { keyboard: keyboard.id, ...values })
      : run('actuation.setRt', { ...targetOf(props), ...values });
  const setBoth = (travel?: number): Promise<boolean> => set({ rt1: travel, rt2: travel });
  const problem = records.map((record) => record.enabled && rtProblem(record)).find(Boolean);
  const flags = (['enabled', 'crtEnabled'] as const).filter(
    (name) => name === 'enabled' || has(limits, name),
  );
  return (
    <>
      <div className={styles.bar}>
        {isGlobal(props) && <b>{t('inherit.title')}</b>}
        {flags.map((name) => (
          <Flag
            key={name}
            label={t(name)}
            values={records.map((record) => record[name])}
            onChange={(value) => set({ [name]: value })}
          />
        ))}
        <Flag
          label={t('linked')}
          values={records.map(() => isLinked)}
          onChange={async (links) => {
            setWantsLink(links);
            if (links) await setBoth(records[0]?.rt1);
          }}
        />
        <WayBack
          {...props}
          fields={['enabled', 'rt1', 'rt2']}
          onDefaults={() => set(actuation.defaults.rt)}
        />
      </div>
      {(['rt1', 'rt2'] as const).map((name) => (
        <TravelRow
          key={name}
          name={name}
          range={limits.travel}
          limits={rtLimits(limits.travel)}
          values={records.map((record) => record[name])}
          onChange={(value) => {
            setWantsLink(isLinked);
            return isLinked ? setBoth(value) : set({ [name]: value });
          }}
        />
      ))}
      {problem && <ProblemAlert severity="warning" problem={problem} />}
      <Help {...props} menu="rt" />
    </>
  );
}
