import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import DeleteIcon from 'lucide-react/icons/delete';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon';
import styles from './Kiosk.module.css';

interface KeypadProps {
  readonly label: string;
  readonly value: string;
  readonly maxLength: number;
  readonly isSecret?: boolean;
  readonly onChange: (value: string) => void;
}

/** A field with digits to touch, since the only keyboard at hand may be broken. */
export function Keypad({ label, value, maxLength, isSecret, onChange }: KeypadProps): ReactNode {
  const { t } = useTranslation('kiosk');
  return (
    <div className={styles.keypad}>
      <TextField
        label={label}
        type={isSecret ? 'password' : 'text'}
        size="medium"
        autoComplete="off"
        autoFocus={isSecret}
        value={value}
        slotProps={{ htmlInput: { maxLength, inputMode: 'none' } }}
        onChange={({ target }) => onChange(target.value)}
      />
      {[...'1234567890'].map((digit) => (
        <Button
          key={digit}
          variant="outlined"
          onClick={() => onChange((value + digit).slice(0, maxLength))}
        >
          {digit}
        </Button>
      ))}
      <Button
        variant="outlined"
        aria-label={t('erase')}
        onClick={() => onChange(value.slice(0, -1))}
      >
        <Icon icon={DeleteIcon} size={26} />
      </Button>
    </div>
  );
}
