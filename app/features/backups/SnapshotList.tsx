import BookmarkIcon from 'lucide-react/icons/bookmark';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { SnapshotEntry } from '../../../protocol/features/backups';
import { Icon } from '../../ui/Icon';
import type { PaneProps } from '../../workbench/pane';
import styles from './Backups.module.css';
import { useSnapshotTexts } from './use-snapshots';

interface SnapshotListProps extends PaneProps {
  readonly entries: readonly SnapshotEntry[];
  readonly chosen?: SnapshotEntry;
  readonly onChoose: (id: string) => void;
}

/** Radio buttons, so that the arrow keys walk through the history. */
export function SnapshotList({
  keyboard,
  entries,
  chosen,
  onChoose,
}: SnapshotListProps): ReactNode {
  const { t } = useTranslation('saving');
  const textsOf = useSnapshotTexts();
  const group = useId();
  return (
    <div role="radiogroup" aria-label={t('history.list')} className={styles.snapshots}>
      {entries.map((entry) => {
        const { id, isKept, serialNumber, unread } = entry;
        const { title, time } = textsOf(entry);
        const isOtherUnit =
          serialNumber && keyboard.serialNumber && serialNumber !== keyboard.serialNumber;
        const isHeld = id === keyboard.history?.latestId;
        const remark = isHeld ? t('history.held') : isOtherUnit && t('history.otherUnit');
        const details = [time, remark, unread && t('history.partlyRead')].filter(Boolean);
        return (
          <label key={id}>
            <input
              type="radio"
              name={group}
              checked={entry === chosen}
              onChange={() => onChoose(id)}
            />
            <span>
              <b>{title}</b> <small>{details.join(' · ')}</small>
            </span>
            {isKept && (
              <span role="img" aria-label={t('history.kept')} title={t('history.kept')}>
                <Icon icon={BookmarkIcon} size={16} />
              </span>
            )}
          </label>
        );
      })}
    </div>
  );
}
