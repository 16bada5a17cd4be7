import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRiskyKey } from '../../../protocol/layout/share/is-risk';
import type { Problem } from '../../../protocol/problem';
import { useProblemText } from '../../i18n/use-problem-text';
import styles from './Share.module.css';

/** Those of the notes that point out a key that resets or reflashes the keyboard. */
export function RiskyKeys({ notes }: { notes: readonly Problem[] }): ReactNode {
  const { t } = useTranslation('share');
  const problemText = useProblemText();
  const risks = notes.filter(isRiskyKey);
  if (risks.length === 0) return null;
  return (
    <Alert severity="warning">
      {t('risky')}
      <ul className={styles.risky}>
        {risks.map((risk) => (
          <li key={risk.message}>{problemText(risk)}</li>
        ))}
      </ul>
    </Alert>
  );
}
