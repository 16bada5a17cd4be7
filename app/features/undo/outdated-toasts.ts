import { selectedKeyboard, useConnection } from '../../connection/store';
import { closeToast, isNote } from '../../ui/toasts';

type Connection = ReturnType<typeof useConnection.getState>;

function editCountOf(state: Connection, id: string | undefined): number | undefined {
  const keyboard = id === undefined ? undefined : state.hub?.keyboards[id];
  return keyboard?.status === 'ready' ? (keyboard.edits?.count ?? 0) : undefined;
}

/**
 * A note such as "Layer 1 is cleared" may be untrue after the next edit or undo, here or in another
 * tab, so it goes then. The hub sends an edit's state ahead of its answer, so an edit's own note
 * comes later and stays.
 */
export function closeOutdatedToasts(): () => void {
  return useConnection.subscribe((state, before) => {
    const id = selectedKeyboard(state)?.id;
    const [now, earlier] = [editCountOf(state, id), editCountOf(before, id)];
    if (now !== undefined && earlier !== undefined && now > earlier) closeToast(isNote);
  });
}
