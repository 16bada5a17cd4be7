import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '../../../../protocol/features/backups/preview';
import { isRiskyKey } from '../../../../protocol/layout/share/is-risk';
import type { PaneProps } from '../../../workbench/pane';
import { ChangeList } from '../changes/ChangeList';
import { Notes } from '../TaskMessage';
import styles from './Move.module.css';

/** These may leave the user without a layer or without digits, so they stand above both keyboards. */
export const STRANDING = [
  'layer-unreachable',
  'layer-trap',
  'base-needs-switch',
  'base-replaced',
  'typing-lost',
  'own-slot',
];

/** What a move leaves out, and the changes that the keyboard pictures do not show. */
export function MoveDetails({ keyboard, preview }: PaneProps & { preview: Preview }): ReactNode {
  const { t } = useTranslation('move');
  const notes = preview.notes.filter(
    (note) => ![...STRANDING, 'file-lacks-part'].includes(note.code) && !isRiskyKey(note),
  );
  const changes = preview.changes.filter(({ part }) => part !== 'keys');
  const parts = [...new Set(changes.map(({ part }) => part))];
  return (
    <>
      {notes.length > 0 && <h3>{t('notes')}</h3>}
      <Notes notes={notes} />
      {parts.length > 0 && <h3>{t('otherChanges')}</h3>}
      {parts.map((part) => {
        const listed = changes.filter((change) => change.part === part);
        return (
          <details key={part} className={styles.part}>
            <summary>
              {part === 'encoders' ? t('knobs') : t(`saving:changes.${part}`)}{' '}
              <b>{listed.length}</b>
            </summary>
            <ChangeList keyboard={keyboard} changes={listed} />
          </details>
        );
      })}
    </>
  );
}
