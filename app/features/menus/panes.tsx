import CircleGaugeIcon from 'lucide-react/icons/circle-gauge';
import { lazy } from 'react';
import { translateLabel } from '../../i18n/labels';
import type { PaneSource } from '../../workbench/pane';
import { iconFor } from './icons';

const MenuPane = lazy(() => import('./MenuPane'));

export const menuPanes: PaneSource = (keyboard, t) =>
  (keyboard.menus ?? []).map(({ id, label, kind }) => ({
    id,
    label: translateLabel(t, label),
    icon: kind === 'custom-features' ? CircleGaugeIcon : iconFor(label),
    content: <MenuPane keyboard={keyboard} menuId={id} />,
  }));
