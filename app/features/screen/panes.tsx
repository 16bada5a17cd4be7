import SquarePlayIcon from 'lucide-react/icons/square-play';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';
import { hasVendorPanes } from '../transfers/support';

const ScreenPane = lazy(() => import('./ScreenPane'));

export const screenPanes: PaneSource = (keyboard, t) => {
  const screen = keyboard.config?.screen;
  if (!screen || !hasVendorPanes(keyboard)) return [];
  const content = <ScreenPane {...{ keyboard, screen }} />;
  return [{ id: 'screen', label: t('screen:title'), icon: SquarePlayIcon, isTall: true, content }];
};
