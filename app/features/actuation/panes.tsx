import ArrowDownToLineIcon from 'lucide-react/icons/arrow-down-to-line';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const ActuationPane = lazy(() => import('./ActuationPane'));

export const actuationPanes: PaneSource = (keyboard, t) =>
  keyboard.capabilities.analog
    ? [
        {
          id: 'actuation',
          label: t('actuation:title'),
          icon: ArrowDownToLineIcon,
          content: <ActuationPane keyboard={keyboard} />,
        },
      ]
    : [];
