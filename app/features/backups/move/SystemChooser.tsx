import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SYSTEM_NAMES } from '../../../../protocol/layout/systems/layers';
import backups from '../Backups.module.css';
import styles from './Move.module.css';
import { type Choosable, type Chosen, textOf } from './parts';

interface SystemChooserProps {
  readonly names: { readonly source?: string; readonly target: string };
  readonly choosable: Choosable;
  /** Undefined for everything. */
  readonly chosen: Chosen | undefined;
  readonly onChange: (chosen: Chosen | undefined) => void;
}

/** Asks whose layers to take, when a layout leaves its keyboard's Mac/Windows switch behind. */
export function SystemChooser(props: SystemChooserProps): ReactNode {
  const { names, choosable, chosen, onChange } = props;
  const { t } = useTranslation('move');
  const { whole, systems } = choosable;
  const now = chosen ?? whole;
  const taken = systems.find(({ layers }) => textOf({ ...now, layers }) === textOf(now));
  const [first] = systems;
  if (!first) return null;
  const replace = { ...names, system: SYSTEM_NAMES[(taken ?? first).system] };
  const text = taken ? 'systemTaken' : chosen ? 'systemsApart' : 'systemNeeded';
  return (
    <Alert severity={chosen ? 'info' : 'warning'} className={styles.systems}>
      <span>{t(text, { replace })}</span>
      <div role="group" aria-label={t('system')} className={backups.groups}>
        {systems.map(({ system, layers }) => (
          <button
            key={system}
            type="button"
            aria-pressed={system === taken?.system}
            onClick={() => onChange({ ...now, layers })}
          >
            {t('takeSystem', { system: SYSTEM_NAMES[system] })}
          </button>
        ))}
      </div>
    </Alert>
  );
}
