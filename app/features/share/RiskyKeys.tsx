import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRiskyKey } from '../../../protocol/layout/share/is-risk';
import type { Problem } from '../../../protocol/problem';
import { useProblemText } from '../../i18n/use-problem-text';
import styles from './Share.module.css';

interface RiskyKeysProps {
  readonly notes: readonly Problem[];
  /** It stands above the keyboard, so a long list scrolls. */
  readonly isBanner?: boolean;
}

const BANNER = {
  borderRadius: 0,
  py: 0,
  flex: 'none',
  '& .MuiAlert-message': { flex: 1, maxHeight: 'clamp(72px, 12vh, 160px)' },
};

/** Those of the notes that point out a key that resets or reflashes the keyboard. */
export function RiskyKeys({ notes, isBanner }: RiskyKeysProps): ReactNode {
  const { t } = useTranslation('share');
  const problemText = useProblemText();
  const risks = notes.filter(isRiskyKey);
  if (risks.length === 0) return null;
  return (
    <Alert
      severity="warning"
      {...(isBanner && { sx: BANNER, slotProps: { message: { tabIndex: 0 } } })}
    >
      {t('risky')}
      <ul className={styles.risky}>
        {risks.map((risk) => (
          <li key={risk.message}>{problemText(risk)}</li>
        ))}
      </ul>
    </Alert>
  );
}
