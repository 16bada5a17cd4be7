import { lazy } from 'react';
import type { PaneSource } from '../configure/pane';

const FirmwarePane = lazy(() => import('./FirmwarePane'));

export const CHIP =
  'M8 6.5h8A1.5 1.5 0 0 1 17.5 8v8a1.5 1.5 0 0 1-1.5 1.5H8A1.5 1.5 0 0 1 6.5 16V8A1.5 1.5 0 0 1 8 6.5zM10 3.5v3m4-3v3m-4 11v3m4-3v3M3.5 10h3m-3 4h3m11-4h3m-3 4h3';

export const firmwarePanes: PaneSource = (keyboard, t) => {
  const { config, capabilities, definition } = keyboard;
  if (!capabilities.menus || definition.version !== 'v3') return [];
  if (!config?.firmware && !config?.uf2Families) return [];
  const content = <FirmwarePane keyboard={keyboard} />;
  return [{ id: 'firmware', label: t('firmware:title'), icon: CHIP, content }];
};
