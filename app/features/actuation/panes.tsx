import { lazy } from 'react';
import type { PaneSource } from '../configure/pane';

const ActuationPane = lazy(() => import('./ActuationPane'));

const ICON = 'M7 4h10l2 6H5zM12 10v8M9 15l3 3 3-3M5 21h14';

export const actuationPanes: PaneSource = (keyboard, t) =>
  keyboard.config?.actuation
    ? [
        {
          id: 'actuation',
          label: t('actuation:title'),
          icon: ICON,
          content: <ActuationPane keyboard={keyboard} />,
        },
      ]
    : [];
