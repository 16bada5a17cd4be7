import KeyboardIcon from 'lucide-react/icons/keyboard';
import type { PaneSource } from '../../workbench/pane';
import { KeyClipboard } from '../key-clipboard/KeyClipboard';
import { KeymapPane } from './KeymapPane';

export const keymapPanes: PaneSource = (keyboard, t) =>
  keyboard.layerCount === 0
    ? []
    : [
        {
          id: 'keymap',
          label: t('keymap:title'),
          icon: KeyboardIcon,
          content: (
            <>
              <KeymapPane keyboard={keyboard} />
              <KeyClipboard keyboard={keyboard} />
            </>
          ),
        },
      ];
