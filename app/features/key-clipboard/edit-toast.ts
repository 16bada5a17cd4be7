import { call, selectedKeyboard, useConnection } from '../../connection/store';
import { attempt, closeToast, showToast, type Toast } from '../../ui/toasts';
import type { Scene } from './scene';

/** Each edit, undo and redo gives a keyboard's state a new `edits`. */
function editsOf(id: string): object | undefined {
  const shown = selectedKeyboard(useConnection.getState());
  return shown?.id === id && shown.status === 'ready' ? shown.edits : undefined;
}

/** Makes an edit, says what it did, and offers to undo it for as long as it is the latest. */
export async function editAndTell(
  { keyboard: { id }, t }: Scene,
  edit: () => Promise<unknown>,
  text: string,
): Promise<void> {
  const before = editsOf(id);
  await edit();
  const after = editsOf(id);
  if (!after) return;
  if (after === before) return showToast({ severity: 'info', text: t('unchanged') });

  async function undo(): Promise<void> {
    await call('edits.undo', { keyboard: id, ownOnly: true });
    showToast({ severity: 'info', text: t('undone') });
  }
  const action = { label: t('undo'), act: () => void attempt(undo) };
  const toast: Toast = { severity: 'success', text, action };
  showToast(toast);
  const stop = useConnection.subscribe(() => {
    if (editsOf(id) === after) return;
    stop();
    closeToast((shown) => shown === toast);
  });
}
