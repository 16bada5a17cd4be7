import Button from '@mui/material/Button';
import KeyboardIcon from 'lucide-react/icons/keyboard';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon';

export function TypeItInButton({ onClick }: { readonly onClick: () => void }): ReactNode {
  const { t } = useTranslation('keymap');
  return (
    <Button
      size="small"
      startIcon={<Icon icon={KeyboardIcon} size={18} />}
      title={t('typeIn.hint')}
      onClick={onClick}
    >
      {t('typeIn.title')}
    </Button>
  );
}
