import GripIcon from 'lucide-react/icons/grip';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';
import { hasVendorPanes } from '../transfers/support';

const LightMatrixPane = lazy(() => import('./LightMatrixPane'));

export const lightMatrixPanes: PaneSource = (keyboard, t) => {
  const { config } = keyboard;
  if (!config?.matrixLighting || !hasVendorPanes(keyboard)) return [];
  const content = <LightMatrixPane {...{ keyboard, config }} matrix={config.matrixLighting} />;
  return [
    { id: 'light-matrix', label: t('light-matrix:title'), icon: GripIcon, isTall: true, content },
  ];
};
