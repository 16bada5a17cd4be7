import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Change } from '../../../protocol/layout/change';
import { describeChange } from '../../../protocol/layout/words/entries';
import { settingLabels } from '../../../protocol/layout/words/problems';
import type { Wording } from '../../../protocol/layout/words/wording';
import { useProblemText } from '../../i18n/use-problem-text';
import { macroTitle } from '../../keycodes/use-layer-name';
import styles from './Backups.module.css';

function placeOf(change: Change, t: TFunction, { context }: Wording): string {
  if (change.part === 'keys') return t('saving:changes.key', { replace: change });
  if (change.part === 'macros') return macroTitle(context.macroNames, change.index);
  if (change.part === 'names') {
    const { kind, index } = change;
    return kind === 'layers' ? t('saving:changes.layer', { layer: index }) : `M${index}`;
  }
  if (change.part === 'tapDances') return `TD(${change.index})`;
  if ('index' in change) return t('saving:changes.slot', { index: change.index });
  if (change.part !== 'encoders') return change.label;
  return t(change.clockwise ? 'saving:changes.right' : 'saving:changes.left', { replace: change });
}

/** An entry is put in words anew, since the hub's are English. */
function textsOf(change: Change, wording: Wording): { from: string; to: string } {
  if (
    !change.entries ||
    !('index' in change) ||
    change.part === 'macros' ||
    change.part === 'names'
  )
    return change;
  return describeChange(change.part, change.entries.from, change.entries.to, wording);
}

/** One difference: its place, what is there, and what it becomes. */
export function ChangeLine({ change, wording }: { change: Change; wording: Wording }): ReactNode {
  const { t } = useTranslation('saving');
  const problemText = useProblemText();
  const { part, isSwitch, entries, words } = change;
  const { from, to } = words
    ? { from: problemText(words.from), to: problemText(words.to) }
    : textsOf(change, wording);
  const label = change.part === 'qmkSettings' ? settingLabels.problem(change.name) : words?.label;
  const Value = entries || words || part === 'qmkSettings' || part === 'names' ? 'span' : 'code';

  function valueOf(text: string): ReactNode {
    if (isSwitch) return text === '0' ? t('changes.off') : t('changes.on');
    if (part === 'qmkSettings' && (text === 'on' || text === 'off')) return t(`changes.${text}`);
    if (part === 'names' && text === '') return <i>{t('names:none')}</i>;
    return part === 'macros' && text === '' ? <i>{t('changes.empty')}</i> : text;
  }

  return (
    <li className={entries && styles.sentences}>
      <span>{label ? problemText(label) : placeOf(change, t, wording)}</span>
      <Value className={styles.soft}>{valueOf(from)}</Value>
      <span role="img" aria-label={t('changes.becomes')}>
        →
      </span>
      <Value>{valueOf(to)}</Value>
    </li>
  );
}
