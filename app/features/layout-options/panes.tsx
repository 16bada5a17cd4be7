import LayoutDashboardIcon from 'lucide-react/icons/layout-dashboard';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const LayoutOptionsPane = lazy(() => import('./LayoutOptionsPane'));

export const layoutOptionPanes: PaneSource = (keyboard, t) =>
  keyboard.capabilities.layoutOptions
    ? [
        {
          id: 'layouts',
          label: t('layouts:title'),
          icon: LayoutDashboardIcon,
          content: <LayoutOptionsPane keyboard={keyboard} />,
        },
      ]
    : [];
