import type { ReactNode } from 'react';
import type { PaneProps } from '../../workbench/pane';
import { MirrorOffer } from './MirrorOffer';
import { useFollowedSwitch } from './use-followed-switch';

/** All that the picture has to do with a Mac/Windows switch. It loads only for such a keyboard. */
export default function Systems({ keyboard }: PaneProps): ReactNode {
  useFollowedSwitch(keyboard);
  return keyboard.systemChanges && <MirrorOffer keyboard={keyboard} />;
}
