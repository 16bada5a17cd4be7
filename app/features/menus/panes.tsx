import CircleGaugeIcon from 'lucide-react/icons/circle-gauge';
import { lazy } from 'react';
import type { PaneSource } from '../configure/pane';
import { iconFor } from './icons';
import { translateLabel } from './labels';

const MenuPane = lazy(() => import('./MenuPane'));

export const menuPanes: PaneSource = (keyboard, t) =>
  (keyboard.menus ?? []).map(({ id, label, kind }) => ({
    id,
    label: translateLabel(t, label),
    icon: kind === 'custom-features' ? CircleGaugeIcon : iconFor(label),
    content: <MenuPane keyboard={keyboard} menuId={id} />,
  }));
