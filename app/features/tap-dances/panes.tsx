import PointerIcon from 'lucide-react/icons/pointer';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const TapDancesPane = lazy(() => import('./TapDancesPane'));

export const tapDancePanes: PaneSource = (keyboard, t) =>
  keyboard.capabilities.entries?.tapDances
    ? [
        {
          id: 'tapDances',
          label: t('tap-dances:title'),
          icon: PointerIcon,
          content: <TapDancesPane keyboard={keyboard} />,
        },
      ]
    : [];
