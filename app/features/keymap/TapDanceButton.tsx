import Button from '@mui/material/Button';
import PointerIcon from 'lucide-react/icons/pointer';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon';
import { selectPane } from '../../workbench/editing';
import styles from './Palette.module.css';

/** Takes the selected key to the pane of tap dances. */
export function TapDanceButton(): ReactNode {
  const { t } = useTranslation('tap-dances');
  return (
    <Button
      size="small"
      className={styles.narrowTool}
      startIcon={<Icon icon={PointerIcon} size={18} />}
      aria-label={t('open')}
      title={t('intro')}
      onClick={() => selectPane('tapDances')}
    >
      <b>{t('open')}</b>
    </Button>
  );
}
