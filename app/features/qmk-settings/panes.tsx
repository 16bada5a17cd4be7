import TimerIcon from 'lucide-react/icons/timer';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const QmkSettingsPane = lazy(() => import('./QmkSettingsPane'));

export const qmkSettingPanes: PaneSource = (keyboard, t) =>
  keyboard.capabilities.qmkSettings
    ? [
        {
          id: 'key-behavior',
          label: t('qmk-settings:title'),
          icon: TimerIcon,
          content: <QmkSettingsPane keyboard={keyboard} />,
        },
      ]
    : [];
