import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Switch from '@mui/material/Switch';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RuleKind } from '../../../protocol/features/key-rules/rule';
import { type Entries, isUnused } from '../../../protocol/layout/entries';
import { sentenceOf } from '../../../protocol/layout/words/entries';
import { keyName } from '../../../protocol/layout/words/wording';
import { run } from '../../connection/store';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { useWording } from '../../keycodes/use-wording';
import { selectPane } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import { EntryCard } from '../entries/EntryCard';
import { EntryList } from '../entries/EntryList';
import styles from './KeyRules.module.css';
import { OverrideDialog } from './OverrideDialog';
import { lacksAltRepeatKey, missingTrigger } from './reach';
import { RepeatDialog } from './RepeatDialog';

/** The rules of one kind as sentences, and the dialog that edits one. */
export function RuleList({ keyboard, kind }: PaneProps & { kind: RuleKind }): ReactNode {
  const { t } = useTranslation('key-rules');
  const keycodes = useKeycodes(keyboard);
  const wording = useWording(keycodes);
  /** Without an index, the rule is a new one. */
  const [editing, setEditing] = useState<{ index?: number }>();
  const loaded = keyboard[kind];
  const slots = loaded?.status === 'ready' ? loaded.value : [];
  const edited = editing?.index === undefined ? undefined : slots[editing.index];
  // Another tab has removed it.
  if (edited && isUnused(kind, edited)) setEditing(undefined);

  function card(rule: Entries[RuleKind], index: number): ReactNode {
    const { main, details, isOff } = sentenceOf(kind, rule, wording);
    const place = { keyboard: keyboard.id, index };
    const isStranded = 'trigger' in rule && !isOff && missingTrigger(keyboard, rule);
    return (
      <EntryCard
        name={main}
        detail={[...(isOff ? [t('off')] : []), ...details].join(' ')}
        warning={isStranded && t('override.keyMissing', { name: keyName(rule.trigger, wording) })}
        controls={
          <Switch
            checked={!isOff}
            slotProps={{ input: { role: 'switch', 'aria-label': t('isOn', { name: main }) } }}
            onChange={(_, enabled) => void run(`${kind}.set`, { ...place, enabled })}
          />
        }
        onEdit={() => setEditing({ index })}
        onRemove={() => void run(`${kind}.remove`, place)}
      >
        <div className={styles.sentence} data-off={isOff}>
          {main}
        </div>
      </EntryCard>
    );
  }

  const keyMissing = kind === 'altRepeatKeys' &&
    lacksAltRepeatKey(keyboard) &&
    slots.some((slot) => !isUnused<RuleKind>(kind, slot)) && (
      <Alert severity="info">
        {t('repeat.keyMissing')}
        <Button size="small" className={styles.cure} onClick={() => selectPane('keymap')}>
          {t('repeat.openKeymap')}
        </Button>
      </Alert>
    );
  const Editor = kind === 'keyOverrides' ? OverrideDialog : RepeatDialog;
  return (
    <>
      <EntryList
        {...{ keyboard, kind }}
        title={t(`${kind}.title`)}
        intro={t(`${kind}.intro`)}
        empty={t(`${kind}.empty`)}
        add={{ label: t(`${kind}.add`), onClick: () => setEditing({}) }}
        above={keyMissing}
      >
        {card}
      </EntryList>
      {editing && (
        <Editor
          {...{ keyboard, keycodes }}
          index={editing.index}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
