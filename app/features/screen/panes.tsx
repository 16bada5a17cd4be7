import SquarePlayIcon from 'lucide-react/icons/square-play';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const ScreenPane = lazy(() => import('./ScreenPane'));

export const screenPanes: PaneSource = (keyboard, t) => {
  const screen = keyboard.config?.screen;
  if (!screen || keyboard.definition.version !== 'v3') return [];
  const content = <ScreenPane {...{ keyboard, screen }} />;
  return [{ id: 'screen', label: t('screen:title'), icon: SquarePlayIcon, isTall: true, content }];
};
