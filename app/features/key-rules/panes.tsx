import ReplaceIcon from 'lucide-react/icons/replace';
import { lazy } from 'react';
import type { PaneSource } from '../../workbench/pane';

const KeyRulesPane = lazy(() => import('./KeyRulesPane'));

export const keyRulePanes: PaneSource = (keyboard, t) => {
  const { entries } = keyboard.capabilities;
  if (!entries?.keyOverrides && !entries?.altRepeatKeys) return [];
  const content = <KeyRulesPane keyboard={keyboard} />;
  return [{ id: 'key-rules', label: t('key-rules:title'), icon: ReplaceIcon, content }];
};
