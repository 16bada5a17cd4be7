import type { ReactNode } from 'react';
import { call } from '../../connection/store';
import type { PaneProps } from '../../workbench/pane';
import type { Movable } from '../backups/move/movable';
import { MoveDialog } from '../backups/move/MoveDialog';

interface MoveProfileProps extends PaneProps {
  readonly profileId: string;
  readonly onClose: () => void;
}

/** The preview of another model's profile on this keyboard. */
export default function MoveProfile({ keyboard, profileId, onClose }: MoveProfileProps): ReactNode {
  const input = { keyboard: keyboard.id, profile: profileId, move: true };
  const movable: Movable = {
    preview: (choices) => call('profiles.preview', { ...input, ...choices }),
    load: (choices) => call('profiles.use', { ...input, ...choices }),
  };
  return <MoveDialog {...{ keyboard, movable, onClose }} />;
}
