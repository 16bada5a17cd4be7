import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnalogChange } from '../../../protocol/layout/analog/difference';
import { type AnalogWording, placeWords, valueWords } from '../../../protocol/layout/analog/words';
import styles from './Backups.module.css';

interface AnalogChangeLineProps {
  readonly change: AnalogChange;
  readonly wording: AnalogWording;
}

/** A difference of analog profiles, put in words anew, since the hub's are English. */
export function AnalogChangeLine({ change, wording }: AnalogChangeLineProps): ReactNode {
  const { t } = useTranslation('saving');
  return (
    <li>
      <span>{placeWords(change, wording)}</span>
      <span className={styles.soft}>{valueWords(change, 'from', wording)}</span>
      <span role="img" aria-label={t('changes.becomes')}>
        →
      </span>
      <span>{valueWords(change, 'to', wording)}</span>
    </li>
  );
}
