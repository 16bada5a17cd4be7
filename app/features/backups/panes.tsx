import { lazy } from 'react';
import type { PaneSource } from '../configure/pane';

const SaveLoadPane = lazy(() => import('./SaveLoadPane'));
const HistoryPane = lazy(() => import('./HistoryPane'));

const DISK =
  'M6.5 4.5h9.5l3.5 3.5v9.5a2 2 0 0 1-2 2h-11a2 2 0 0 1-2-2v-11a2 2 0 0 1 2-2zM8.5 4.5V9h6V4.5M8 19.5v-6h8v6';
const CLOCK = 'M4.5 12A7.5 7.5 0 1 0 7 6.4L4.5 8.5m0-4v4h4M12 8v4.3l2.8 1.7';

export const backupPanes: PaneSource = (keyboard, t) =>
  keyboard.layerCount === 0
    ? []
    : [
        {
          id: 'save-load',
          label: t('saving:title'),
          icon: DISK,
          content: <SaveLoadPane keyboard={keyboard} />,
        },
        {
          id: 'history',
          label: t('saving:history.title'),
          icon: CLOCK,
          content: <HistoryPane keyboard={keyboard} />,
        },
      ];
