import PaintbrushIcon from 'lucide-react/icons/paintbrush';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const KeyColorsPane = lazy(() => import('./KeyColorsPane'));

/** Firmware may announce the colours and have none, which shows only once it has been asked. */
export const keyColorPanes: PaneSource = (keyboard, t) => {
  const { keyColors: loaded } = keyboard;
  if (loaded?.status === 'ready' ? !loaded.value.colors.length : !keyboard.capabilities.keyColors)
    return [];
  return [
    {
      id: 'key-colors',
      label: t('saving:changes.keyColors'),
      icon: PaintbrushIcon,
      content: <KeyColorsPane keyboard={keyboard} />,
    },
  ];
};
