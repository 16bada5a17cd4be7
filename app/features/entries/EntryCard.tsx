import IconButton from '@mui/material/IconButton';
import PencilIcon from 'lucide-react/icons/pencil';
import Trash2Icon from 'lucide-react/icons/trash-2';
import TriangleAlertIcon from 'lucide-react/icons/triangle-alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon';
import { onFirstClick } from '../../ui/second-click';
import styles from './Entries.module.css';

interface EntryCardProps {
  /** The entry as plain text, which tells its buttons from those of the others. */
  readonly name: string;
  /** What the entry does. */
  readonly children: ReactNode;
  /** A second, smaller line. */
  readonly detail?: ReactNode;
  /** Why the entry does not work. */
  readonly warning?: ReactNode;
  /** Controls that stand before the two buttons. */
  readonly controls?: ReactNode;
  /** The entry is the one that is being edited. */
  readonly isCurrent?: boolean;
  readonly onEdit: () => void;
  readonly onRemove: () => void;
  /** The pointer or the focus has reached the card, or left it. */
  readonly onPoint?: (isOn: boolean) => void;
}

export function EntryCard(props: EntryCardProps): ReactNode {
  const { name, children, detail, warning, controls, isCurrent, onEdit, onRemove, onPoint } = props;
  const { t } = useTranslation('entries');
  return (
    <li
      className={styles.card}
      aria-current={isCurrent}
      onPointerEnter={() => onPoint?.(true)}
      onPointerLeave={() => onPoint?.(false)}
      onFocus={() => onPoint?.(true)}
      onBlur={() => onPoint?.(false)}
    >
      <div className={styles.text}>
        <div className={styles.sentence}>{children}</div>
        {detail && <div className={styles.detail}>{detail}</div>}
        {warning && (
          <div className={styles.warning}>
            <Icon icon={TriangleAlertIcon} size={15} />
            {warning}
          </div>
        )}
      </div>
      {controls}
      <IconButton aria-label={t('edit', { name })} title={t('edit', { name })} onClick={onEdit}>
        <Icon icon={PencilIcon} size={18} />
      </IconButton>
      <IconButton
        aria-label={t('remove', { name })}
        title={t('remove', { name })}
        // By the second half of a double click, the next card has moved here.
        onClick={onFirstClick(onRemove)}
      >
        <Icon icon={Trash2Icon} size={18} />
      </IconButton>
    </li>
  );
}
