import CircularProgress from '@mui/material/CircularProgress';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeyboardState } from '../../../protocol/contract/state';
import { call } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import styles from './Finding.module.css';
import { Offers } from './Offers';
import { useCall } from './use-call';

/** QMK's keyboards with this one's ids, or why there are none. */
export function QmkChooser({ keyboard }: { keyboard: KeyboardState }): ReactNode {
  const { t } = useTranslation('finding');
  const { value: search, problem } = useCall(keyboard.id, () =>
    call('definitions.search', { keyboard: keyboard.id, isThorough: true }),
  );
  const reason = problem ?? (search?.qmk.length === 0 && search.tried.at(-1));
  if (reason) return <ProblemAlert severity="info" problem={reason} />;
  if (!search) return <CircularProgress size={20} aria-label={t('common:loading')} />;
  return (
    <div className={styles.steps}>
      <section aria-label={t('devices:origin.qmk')}>
        <Offers keyboard={keyboard} qmk={search.qmk} />
      </section>
    </div>
  );
}
