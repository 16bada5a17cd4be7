import LayoutDashboardIcon from 'lucide-react/icons/layout-dashboard';
import { lazy } from 'react';
import type { PaneSource } from '../configure/pane';

const LayoutsPane = lazy(() => import('./LayoutsPane'));

export const layoutsPanes: PaneSource = (keyboard, t) =>
  keyboard.capabilities.layoutOptions
    ? [
        {
          id: 'layouts',
          label: t('layouts:title'),
          icon: LayoutDashboardIcon,
          content: <LayoutsPane keyboard={keyboard} />,
        },
      ]
    : [];
