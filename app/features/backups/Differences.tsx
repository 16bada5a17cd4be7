import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '../../../protocol/features/backups/preview';
import type { Change } from '../../../protocol/layout/change';
import { isRiskyKey } from '../../../protocol/layout/share/is-risk';
import { useLayerName } from '../../keycodes/use-layer-name';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { selectLayer, useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import { RiskyKeys } from '../share/RiskyKeys';
import styles from './Backups.module.css';
import { ChangeList } from './changes/ChangeList';
import { Notes } from './TaskMessage';
import { usePreviewPicture } from './use-preview-picture';

/** A layer's number, or the name of a part that has no layers. */
type Group = number | string;

const groupOf = (change: Change): Group => ('layer' in change ? change.layer : change.part);

interface DifferencesProps extends PaneProps {
  readonly preview: Preview;
  /** What to say when nothing differs at all. */
  readonly noneText?: string;
  /** The refusal is shown elsewhere, or an offer stands in its place. */
  readonly isRefusalTold?: boolean;
  /** Messages, which scroll with the list. */
  readonly children?: ReactNode;
}

/** What differs, a layer or a part at a time, here and on the keyboard picture. */
export function Differences({
  keyboard,
  preview,
  noneText,
  isRefusalTold,
  children,
}: DifferencesProps): ReactNode {
  const { t } = useTranslation('saving');
  const { changes, notes, refusal, risk } = preview;
  const otherName = notes.find(({ code }) => code === 'other-name');
  const layer = useEditing((editing) => editing.layer);
  const [part, setPart] = useState<{ name: string; layer: number }>();
  const layerName = useLayerName({ ...keyboard, names: preview.names ?? keyboard.names });
  usePreviewPicture(keyboard, preview);

  const groups = [...new Set(changes.map(groupOf))];
  const layers = groups.filter((group) => typeof group === 'number').sort((a, b) => a - b);
  const parts = groups.filter((group) => typeof group === 'string');
  const chosenPart = part?.layer === layer && parts.includes(part.name) ? part.name : undefined;
  const chosen = chosenPart ?? (layers.length > 0 ? layer : parts[0]);

  useEffect(() => {
    const changed = changes.map(groupOf).filter((group) => typeof group === 'number');
    if (changed.length > 0 && !changed.includes(useEditing.getState().layer)) {
      selectLayer(Math.min(...changed));
    }
  }, [changes]);

  function choose(group: Group): void {
    setPart(typeof group === 'string' ? { name: group, layer } : undefined);
    if (typeof group === 'number') selectLayer(group);
  }

  const listed = changes.filter((change) => groupOf(change) === chosen);
  return (
    <section aria-label={t('changes.label')} tabIndex={0} className={styles.differences}>
      {children}
      <RiskyKeys notes={notes} />
      {otherName && <ProblemAlert severity="warning" problem={otherName} />}
      {risk && <ProblemAlert severity="warning" problem={risk} />}
      {refusal && !isRefusalTold && <ProblemAlert severity="warning" problem={refusal} />}
      <Notes notes={notes.filter((note) => note !== otherName && !isRiskyKey(note))} />
      <div className={styles.groups}>
        {[...layers, ...parts].map((group) => (
          <button
            key={group}
            type="button"
            aria-pressed={group === chosen}
            onClick={() => choose(group)}
          >
            {typeof group === 'number' ? layerName(group) : t(`changes.${group}`)}{' '}
            <b>{changes.filter((change) => groupOf(change) === group).length}</b>
          </button>
        ))}
      </div>
      {listed.length === 0 && (
        <p className={styles.soft}>{(changes.length === 0 && noneText) || t('changes.none')}</p>
      )}
      <ChangeList
        keyboard={keyboard}
        changes={listed}
        layer={typeof chosen === 'number' ? chosen : undefined}
      />
    </section>
  );
}
