import LinkIcon from 'lucide-react/icons/link';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const CombosPane = lazy(() => import('./CombosPane'));

export const comboPanes: PaneSource = (keyboard, t) =>
  keyboard.capabilities.entries?.combos
    ? [
        {
          id: 'combos',
          label: t('combos:title'),
          icon: LinkIcon,
          content: <CombosPane keyboard={keyboard} />,
        },
      ]
    : [];
