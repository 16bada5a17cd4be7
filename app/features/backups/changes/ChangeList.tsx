import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Change } from '../../../../protocol/layout/change';
import type { PaneProps } from '../../../workbench/pane';
import styles from '../Backups.module.css';
import { type ChangeValue, useChangeWords } from './use-change-words';

interface ChangeListProps extends PaneProps {
  readonly changes: readonly Change[];
  /** The layer that the changes are on, if they are all on one. */
  readonly layer?: number;
}

function Value({ value }: { value: ChangeValue }): ReactNode {
  if (typeof value === 'string') return value;
  if ('script' in value) return <code>{value.script}</code>;
  if ('absent' in value) return <i>{value.absent}</i>;
  return (
    <>
      <i className={styles.swatch} style={{ background: value.color }} /> {value.color}
    </>
  );
}

/** A line for each difference: its place, what is there, and what it becomes. */
export function ChangeList({ keyboard, changes, layer }: ChangeListProps): ReactNode {
  const { t } = useTranslation('saving');
  const wordsOf = useChangeWords(keyboard, layer);
  return (
    <ul className={styles.changes} data-wide={layer === undefined}>
      {changes.map((change, at) => {
        const { place, from, to } = wordsOf(change);
        return (
          <li key={at} className={change.entries && styles.sentences}>
            {place && <span className={styles.place}>{place}</span>}
            <span className={styles.soft}>
              <Value value={from} />
            </span>
            <span role="img" aria-label={t('changes.becomes')}>
              →
            </span>
            <span>
              <Value value={to} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
