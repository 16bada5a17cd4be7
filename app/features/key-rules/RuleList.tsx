import Alert from '@mui/material/Alert';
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
            onChange={({ nativeEvent }, enabled) => {
              // The second half of a double click on Save lands here once the dialog has closed.
              const isSecondClick = nativeEvent instanceof MouseEvent && nativeEvent.detail > 1;
              if (!isSecondClick) void run(`${kind}.set`, { ...place, enabled });
            }}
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

  const lacksKey = kind === 'altRepeatKeys' && lacksAltRepeatKey(keyboard);
  const hasRules = slots.some((slot) => !isUnused(kind, slot));
  const Editor = kind === 'keyOverrides' ? OverrideDialog : RepeatDialog;
  return (
    <>
      <EntryList
        {...{ keyboard, kind }}
        title={t(`${kind}.title`)}
        intro={t(`${kind}.intro`)}
        empty={t(`${kind}.empty`) + (lacksKey ? ` ${t('repeat.keyMissing')}` : '')}
        add={{ label: t(`${kind}.add`), onClick: () => setEditing({}) }}
        above={
          lacksKey &&
          hasRules && (
            <Alert severity="warning" sx={{ py: 0 }}>
              {t('repeat.keyMissing')}
            </Alert>
          )
        }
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
