import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Boundary } from '../../ui/Boundary';
import { Icon } from '../../ui/Icon';
import type { PaneProps } from '../configure/pane';

const CheatSheetDialog = lazy(() => import('./CheatSheetDialog'));

const ICON =
  'M7 9V4h10v5M7 17H5.5A1.5 1.5 0 0 1 4 15.5v-5A1.5 1.5 0 0 1 5.5 9h13a1.5 1.5 0 0 1 1.5 1.5v5a1.5 1.5 0 0 1-1.5 1.5H17M7 14h10v6H7z';

export function CheatSheetButton({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('cheat-sheet');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tooltip title={t('title')}>
        <IconButton aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <Icon path={ICON} />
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
