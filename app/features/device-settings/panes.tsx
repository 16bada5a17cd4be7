import Settings2Icon from 'lucide-react/icons/settings-2';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const DeviceSettingsPane = lazy(() => import('./DeviceSettingsPane'));

/** Most firmware that can be asked has none of these, so the pane waits for its answer. */
export const deviceSettingPanes: PaneSource = (keyboard, t) => {
  const { deviceSettings: loaded } = keyboard;
  if (loaded?.status === 'ready' ? !Object.keys(loaded.value).length : !loaded) return [];
  return [
    {
      id: 'keyboard-settings',
      label: t('saving:changes.deviceSettings'),
      icon: Settings2Icon,
      content: <DeviceSettingsPane keyboard={keyboard} />,
    },
  ];
};
