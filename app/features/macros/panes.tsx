import ListVideoIcon from 'lucide-react/icons/list-video';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';
import { hasMacrosPane } from './support';

const MacrosPane = lazy(() => import('./MacrosPane'));

export const macrosPanes: PaneSource = (keyboard, t) => {
  if (!hasMacrosPane(keyboard)) return [];
  const content = <MacrosPane keyboard={keyboard} />;
  return [{ id: 'macros', label: t('macros:title'), icon: ListVideoIcon, content }];
};
