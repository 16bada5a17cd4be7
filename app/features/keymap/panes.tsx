import type { PaneSource } from '../configure/pane';
import { ICONS } from '../../ui/icons';
import { KeymapPane } from './KeymapPane';

export const keymapPanes: PaneSource = (keyboard, t) =>
  keyboard.layerCount === 0
    ? []
    : [
        {
          id: 'keymap',
          label: t('keymap:title'),
          icon: ICONS.keyboard,
          content: <KeymapPane keyboard={keyboard} />,
        },
      ];
