import Button from '@mui/material/Button';
import PlusIcon from 'lucide-react/icons/plus';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Loaded } from '../../../protocol/contract/state';
import { slotProblems } from '../../../protocol/features/entries/problems';
import { type Entries, type EntryKind, isUnused } from '../../../protocol/layout/entries';
import { run } from '../../connection/store';
import { Waiting } from '../../ui/Boundary';
import { Icon } from '../../ui/Icon';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Rows } from '../../ui/Rows';
import type { PaneProps } from '../../workbench/pane';
import styles from './Entries.module.css';

interface EntryListProps<Kind extends EntryKind> extends PaneProps {
  readonly kind: Kind;
  /** The list's name for a screen reader. */
  readonly title: string;
  /** What these entries are, for someone who has never heard of them. */
  readonly intro: string;
  /** What to do first. It shows while no slot is in use. */
  readonly empty: string;
  /** The button that starts a new entry. It is off while all slots are in use. */
  readonly add?: { readonly label: string; readonly onClick: () => void };
  /** It stands above the list, as an editor does. */
  readonly above?: ReactNode;
  /** Whether a slot that names no key is in use all the same. */
  readonly isReserved?: (index: number) => boolean;
  /** The `EntryCard` of a slot that is in use. */
  readonly children: (entry: Entries[Kind], index: number) => ReactNode;
}

/** A pane that lists the entries of one kind, in each state that they can be in. */
export function EntryList<Kind extends EntryKind>(props: EntryListProps<Kind>): ReactNode {
  const { keyboard, kind, title, intro, empty, add, above, isReserved, children } = props;
  const { t } = useTranslation('entries');
  const { id, name } = keyboard;
  const loaded = keyboard[kind] as Loaded<readonly Entries[Kind][]> | undefined;
  if (!loaded) return <Waiting />;
  if (loaded.status === 'unsupported') {
    return (
      <Rows>
        <ProblemAlert severity="info" problem={slotProblems.problem(`lacks-${kind}`, { name })} />
      </Rows>
    );
  }
  if (loaded.status === 'failed') {
    const again = (
      <Button color="inherit" onClick={() => void run('entries.list', { keyboard: id, kind })}>
        {t('common:tryAgain')}
      </Button>
    );
    return (
      <Rows>
        <ProblemAlert problem={loaded.problem} action={again} />
      </Rows>
    );
  }

  const slots = loaded.value.length;
  const used = [...loaded.value.entries()].filter(
    ([index, entry]) => !isUnused(kind, entry) || isReserved?.(index),
  );
  const isFull = used.length === slots;
  return (
    <Rows>
      <div className={styles.head}>
        <p>{intro}</p>
        <span role="status">{t('used', { used: used.length, slots })}</span>
        {add && (
          <Button
            variant="contained"
            disabled={isFull}
            startIcon={<Icon icon={PlusIcon} size={18} />}
            onClick={add.onClick}
          >
            {add.label}
          </Button>
        )}
      </div>
      {above}
      {isFull && <p className={styles.note}>{t('full')}</p>}
      {used.length === 0 ? (
        !above && <p className={styles.empty}>{empty}</p>
      ) : (
        <ul aria-label={title} className={styles.list}>
          {used.map(([index, entry]) => (
            <Fragment key={index}>{children(entry, index)}</Fragment>
          ))}
        </ul>
      )}
    </Rows>
  );
}
