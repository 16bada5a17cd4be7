import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProfileEntry } from '../../../protocol/features/backups/history/stored-profiles';
import styles from './Profiles.module.css';

/** The others are in the menu. */
const MAX_BUTTONS = 3;

interface ProfileButtonsProps {
  readonly own: readonly ProfileEntry[];
  readonly active?: ProfileEntry;
  readonly changeText?: string;
  readonly isBusy: boolean;
  readonly onSwitch: (entry: ProfileEntry) => void;
  readonly onOpenMenu: (anchor: HTMLElement) => void;
}

/** Undefined while the keyboard holds just its profile. */
export function useChangeText(changeCount: number | undefined): string | undefined {
  const { t } = useTranslation('profiles');
  if (!changeCount) return undefined;
  return changeCount === 1 ? t('oneChange') : t('changes', { changeCount });
}

/** One click switches. On the profile that is in use, it opens the menu. */
export function ProfileButtons(props: ProfileButtonsProps): ReactNode {
  const { own, active, changeText, isBusy, onSwitch, onOpenMenu } = props;
  const { t } = useTranslation('profiles');
  const first = own.slice(0, MAX_BUTTONS);
  const shown =
    !active || first.includes(active) ? first : [...first.slice(0, MAX_BUTTONS - 1), active];
  if (shown.length === 0) return null;
  return (
    <div role="group" aria-label={t('title')} aria-busy={isBusy} className={styles.buttons}>
      {shown.map((entry) => (
        <Button
          key={entry.id}
          size="small"
          color="inherit"
          title={entry.name}
          aria-current={entry === active}
          aria-haspopup={entry === active && 'menu'}
          onClick={({ detail, currentTarget }) => {
            if (detail > 1) return;
            if (entry === active) onOpenMenu(currentTarget);
            else onSwitch(entry);
          }}
        >
          <span className={styles.name}>{entry.name}</span>
          {entry === active && changeText && <span className={styles.count}> {changeText}</span>}
        </Button>
      ))}
    </div>
  );
}
