import { lazy } from 'react';
import type { PaneSource } from '../configure/pane';

const LayoutsPane = lazy(() => import('./LayoutsPane'));

const ICON = 'M4 5h6v6H4zM14 5h6v14h-4v-8h-2zM4 15h8v4H4z';

export const layoutsPanes: PaneSource = (keyboard, t) =>
  keyboard.capabilities.layoutOptions
    ? [
        {
          id: 'layouts',
          label: t('layouts:title'),
          icon: ICON,
          content: <LayoutsPane keyboard={keyboard} />,
        },
      ]
    : [];
