import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import type { TransferKind } from '../../../protocol/features/transfers/kinds';
import { call, useConnection } from '../../connection/store';
import { showToast, showUnlessDisconnected } from '../../ui/toasts';
import { useUnmount } from '../../ui/use-unmount';
import { useTransfer } from './store';

/** The values that an editor makes its file from. They are compared by identity. */
export type Content = readonly unknown[];

export const isSameContent = (a: Content, b: Content): boolean =>
  a.length === b.length && a.every((value, at) => value === b[at]);

/** What this page last sent to each keyboard. It outlives the pane, as the transfer does. */
const useSent = create<Record<string, { jobId?: number; content: Content } | undefined>>(
  () => ({}),
);

interface SentContent {
  /** The keyboard's last transfer succeeded, but with something else than the editor shows. */
  readonly isOutdated: boolean;
  /** Call it once the transfer of this render's content has started. */
  readonly noteSent: () => void;
}

function noteSent(keyboardId: string, content: Content): void {
  const jobId = useConnection.getState().hub?.transfers?.[keyboardId]?.id;
  useSent.setState({ [keyboardId]: { jobId, content } });
}

function dismiss(target: string): void {
  call('transfers.dismiss', { target }).catch(showUnlessDisconnected);
}

/**
 * Makes sure that a transfer's success message shows only while the editor still holds what was
 * sent.
 */
export function useSentContent(
  keyboardId: string,
  kind: TransferKind,
  content: Content,
  { isEmpty, isStarting }: { isEmpty: boolean; isStarting: boolean },
): SentContent {
  const { t } = useTranslation('media-save');
  const { id, status } = useTransfer(keyboardId, kind);
  const sent = useSent((all) => all[keyboardId]);
  const isOwn = sent !== undefined && sent.jobId === id;
  const isDone = status === 'completed' && !isStarting;
  // A reload in mid-transfer empties the editor, and its user still wants to hear the end.
  const isOutdated = isDone && (isOwn ? !isSameContent(sent.content, content) : !isEmpty);

  const wasRunning = useRef(false);
  useEffect(() => {
    const hasJustEnded = wasRunning.current;
    wasRunning.current = status === 'saving';
    if (!isOutdated) return;
    if (hasJustEnded) showToast({ severity: 'info', text: t('sentEarlier') });
    // If another tab has just finished this transfer, its success message is still true there, and
    // must stay.
    if (isOwn || !hasJustEnded) dismiss(keyboardId);
  }, [isOutdated, isOwn, status, keyboardId, t]);

  // The success message is dismissed with the pane, or it would become a banner above the next
  // pane.
  useUnmount(() => isDone && isOwn && dismiss(keyboardId));

  return { isOutdated, noteSent: () => noteSent(keyboardId, content) };
}
