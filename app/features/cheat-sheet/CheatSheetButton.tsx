import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import PrinterIcon from 'lucide-react/icons/printer';
import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Boundary } from '../../ui/Boundary';
import { Icon } from '../../ui/Icon';
import type { PaneProps } from '../../workbench/pane';

const CheatSheetDialog = lazy(() => import('./CheatSheetDialog'));

export function CheatSheetButton({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('cheat-sheet');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tooltip title={t('title')}>
        <IconButton aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <Icon icon={PrinterIcon} />
        </IconButton>
      </Tooltip>
      {isOpen && (
        <Boundary fallback={null}>
          <CheatSheetDialog keyboard={keyboard} onClose={() => setOpen(false)} />
        </Boundary>
      )}
    </>
  );
}
