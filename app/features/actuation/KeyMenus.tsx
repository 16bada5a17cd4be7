import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ap, Rt } from '../../../protocol/layout/actuation';
import { rtProblem } from '../../../protocol/features/actuation/sense';
import { run } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import styles from './Actuation.module.css';
import { Flag, TravelRow } from './controls';
import { apLimits, RT_LIMITS } from './limits';
import { indexOf, type MenuProps } from './menu';

const targetOf = ({
  keyboard,
  keys,
}: MenuProps): { keyboard: string; keys: { row: number; col: number }[] } => ({
  keyboard: keyboard.id,
  keys: keys.map(({ row, col }) => ({ row, col })),
});

export function ApMenu(props: MenuProps): ReactNode {
  const { t } = useTranslation('actuation');
  const { keyboard, actuation, keys } = props;
  const records = keys.flatMap((key) => actuation.ap[indexOf(keyboard, key)] ?? []);
  const set = (values: Partial<Ap>): Promise<boolean> =>
    run('actuation.setAp', { ...targetOf(props), ...values });
  return (
    <>
      <div className={styles.bar}>
        <Flag
          label={t('apEnabled')}
          values={[actuation.apEnabled]}
          onChange={(enabled) => run('actuation.enableAp', { keyboard: keyboard.id, enabled })}
        />
        <Button
          size="small"
          disabled={keys.length === 0}
          onClick={() => void set(actuation.defaults.ap)}
        >
          {t('defaults')}
        </Button>
      </div>
      {(['ap', 'dzt', 'dzb'] as const).map((name) => (
        <TravelRow
          key={name}
          name={name}
          limits={apLimits(records, name)}
          values={records.map((record) => record[name])}
          onChange={(value) => set({ [name]: value })}
        />
      ))}
    </>
  );
}

export function RtMenu(props: MenuProps): ReactNode {
  const { t } = useTranslation('actuation');
  const { keyboard, actuation, keys } = props;
  const records = keys.flatMap((key) => actuation.rt[indexOf(keyboard, key)] ?? []);
  const [wantsLink, setWantsLink] = useState(true);
  const isLinked = wantsLink && records.every(({ rt1, rt2 }) => rt1 === rt2);
  const set = (values: Partial<Rt>): Promise<boolean> =>
    run('actuation.setRt', { ...targetOf(props), ...values });
  const setBoth = (travel?: number): Promise<boolean> => set({ rt1: travel, rt2: travel });
  const problem = records.map((record) => record.enabled && rtProblem(record)).find(Boolean);
  return (
    <>
      <div className={styles.bar}>
        {(['enabled', 'crtEnabled'] as const).map((name) => (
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
        <Button
          size="small"
          disabled={keys.length === 0}
          onClick={() => void set(actuation.defaults.rt)}
        >
          {t('defaults')}
        </Button>
      </div>
      {(['rt1', 'rt2'] as const).map((name) => (
        <TravelRow
          key={name}
          name={name}
          limits={RT_LIMITS}
          values={records.map((record) => record[name])}
          onChange={(value) => {
            setWantsLink(isLinked);
            return isLinked ? setBoth(value) : set({ [name]: value });
          }}
        />
      ))}
      {problem && <ProblemAlert severity="warning" problem={problem} />}
    </>
  );
}
