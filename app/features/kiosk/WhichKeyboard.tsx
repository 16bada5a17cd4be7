import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeyboardIdentity } from '../../../protocol/contract/state';
import styles from './Kiosk.module.css';

interface WhichKeyboardProps {
  readonly candidates: readonly KeyboardIdentity[];
  readonly onAnswer: (keyboard?: KeyboardIdentity) => void;
}

export function WhichKeyboard({ candidates, onAnswer }: WhichKeyboardProps): ReactNode {
  const { t } = useTranslation('kiosk');
  return (
    <div className={styles.actions}>
      {candidates.map((keyboard) => (
        <Button key={keyboard.id} variant="outlined" onClick={() => onAnswer(keyboard)}>
          {keyboard.name}
          {keyboard.serialNumber && ` (${keyboard.serialNumber})`}
        </Button>
      ))}
      <Button variant="outlined" onClick={() => onAnswer()}>
        {t('anotherKeyboard')}
      </Button>
    </div>
  );
}
