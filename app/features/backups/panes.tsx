import RotateCcwClockIcon from 'lucide-react/icons/rotate-ccw-clock';
import SaveIcon from 'lucide-react/icons/save';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const SaveLoadPane = lazy(() => import('./SaveLoadPane'));
const HistoryPane = lazy(() => import('./HistoryPane'));

export const backupPanes: PaneSource = (keyboard, t) =>
  keyboard.layerCount === 0
    ? []
    : [
        {
          id: 'save-load',
          label: t('saving:title'),
          icon: SaveIcon,
          content: <SaveLoadPane keyboard={keyboard} />,
        },
        {
          id: 'history',
          label: t('saving:history.title'),
          icon: RotateCcwClockIcon,
          content: <HistoryPane keyboard={keyboard} />,
        },
        // An opened file has no history.
      ].filter(({ id }) => id !== 'history' || !keyboard.file);
