import GripIcon from 'lucide-react/icons/grip';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const LightMatrixPane = lazy(() => import('./LightMatrixPane'));

export const lightMatrixPanes: PaneSource = (keyboard, t) => {
  const { config, definition } = keyboard;
  if (!config?.matrixLighting || definition.version !== 'v3') return [];
  const content = <LightMatrixPane {...{ keyboard, config }} matrix={config.matrixLighting} />;
  return [
    { id: 'light-matrix', label: t('light-matrix:title'), icon: GripIcon, isTall: true, content },
  ];
};
