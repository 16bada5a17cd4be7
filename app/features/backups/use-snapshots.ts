import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { SnapshotEntry } from '../../../protocol/features/backups';
import type { Page } from '../../../protocol/features/backups/history/archive';
import { call } from '../../connection/store';
import { useTimeText } from '../../ui/use-time-text';

const PAGE_SIZE = 50;

/** The snapshot that the History pane shows. */
export const useChosenSnapshot = create<{ id?: string }>(() => ({}));

export const selectSnapshot = (id: string | undefined): void => useChosenSnapshot.setState({ id });

/**
 * The snapshot to show first. After a wipe or a change by another program, that is the last one
 * before it; otherwise it is the newest.
 */
export function defaultSnapshotOf(
  { history }: ReadyKeyboard,
  [newest, earlier]: readonly SnapshotEntry[],
): SnapshotEntry | undefined {
  const isAfterWipe = newest?.reason === 'connect' && earlier?.isKept;
  return history?.recovery ?? history?.beforeLightingChange ?? (isAfterWipe ? earlier : newest);
}

export async function readPages(model: string, count: number): Promise<Page> {
  let all: Page = { entries: [] };
  for (let read = 0; read === 0 || (read < count && all.next); read++) {
    const page = await call('history.list', { model, after: all.next, limit: PAGE_SIZE });
    all = { entries: [...all.entries, ...page.entries], next: page.next };
  }
  return all;
}

export function useSnapshotTexts(): (entry: SnapshotEntry) => { title: string; time: string } {
  const { t } = useTranslation('saving');
  const timeText = useTimeText();
  const unsavedTitle = (name: string): string =>
    name ? t('profiles:unsavedIn', { replace: { name } }) : t('profiles:unsavedLayout');
  return ({ name, reason, takenAt, unsavedIn }) => ({
    title:
      name ?? (unsavedIn === undefined ? t(`history.reason.${reason}`) : unsavedTitle(unsavedIn)),
    time: timeText(takenAt),
  });
}
