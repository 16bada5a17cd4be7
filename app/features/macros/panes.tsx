import { lazy } from 'react';
import type { PaneSource } from '../configure/pane';
import { hasMacrosPane } from './support';

const MacrosPane = lazy(() => import('./MacrosPane'));

const ICON = 'M4 6h10M4 11h6M4 16h6M14 11.5v8l6.5-4z';

export const macrosPanes: PaneSource = (keyboard, t) => {
  if (!hasMacrosPane(keyboard)) return [];
  const content = <MacrosPane keyboard={keyboard} />;
  return [{ id: 'macros', label: t('macros:title'), icon: ICON, content }];
};
