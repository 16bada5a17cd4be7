import CpuIcon from 'lucide-react/icons/cpu';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';
import { hasVendorPanes } from '../transfers/support';

const FirmwarePane = lazy(() => import('./FirmwarePane'));

export const firmwarePanes: PaneSource = (keyboard, t) => {
  const { config, capabilities } = keyboard;
  if (!capabilities.menus || !hasVendorPanes(keyboard)) return [];
  if (!config?.firmware && !config?.uf2Families) return [];
  const content = <FirmwarePane keyboard={keyboard} />;
  return [{ id: 'firmware', label: t('firmware:title'), icon: CpuIcon, content }];
};
