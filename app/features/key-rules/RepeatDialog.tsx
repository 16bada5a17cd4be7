import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type RepeatChange, repeatLogic } from '../../../protocol/features/key-rules/repeats';
import { outcomeOf } from '../../../protocol/features/key-rules/rule';
import { listOf } from '../../../protocol/features/layers/paths';
import { REPEAT_OPTIONS } from '../../../protocol/layout/key-rules';
import { run } from '../../connection/store';
import { KeycodePicker } from '../entries/KeycodePicker';
import { OptionField, SidesField } from './fields';
import styles from './KeyRules.module.css';
import { type EditorProps, RuleDialog } from './RuleDialog';

export function RepeatDialog(props: EditorProps): ReactNode {
  const { keyboard, keycodes, index } = props;
  const { id, altRepeatKeys, layerCount } = keyboard;
  const { t } = useTranslation('key-rules');
  // Only what the user has touched is sent, so the rest stays as the keyboard has it by then.
  const [change, setChange] = useState<RepeatChange>({});
  const edit = (more: RepeatChange): void => setChange((before) => ({ ...before, ...more }));
  const slots = listOf(altRepeatKeys);
  const outcome = outcomeOf(repeatLogic, change, { slots, index, layerCount });
  const { rule } = outcome;

  const option = (name: keyof typeof REPEAT_OPTIONS): ReactNode => (
    <OptionField
      label={t(`repeat.${name}`)}
      value={Boolean(rule.options & REPEAT_OPTIONS[name])}
      onChange={(isOn) => edit({ [name]: isOn })}
    />
  );
  const more = (
    <>
      <SidesField
        label={t('repeat.allowedMods')}
        value={rule.allowedMods}
        onChange={(allowedMods) => edit({ allowedMods })}
      />
      <div>
        {option('ignoresSides')}
        {option('isFallback')}
      </div>
    </>
  );
  const onSave = (): Promise<boolean> =>
    index === undefined
      ? run('altRepeatKeys.add', { ...change, keyboard: id })
      : run('altRepeatKeys.set', { ...change, keyboard: id, index });

  return (
    <RuleDialog {...props} kind="altRepeatKeys" {...{ outcome, more, onSave }}>
      <div className={styles.pair}>
        <KeycodePicker
          isOptional
          autoFocus
          keycodes={keycodes}
          label={t('repeat.lastKey')}
          value={rule.lastKey}
          onChange={(lastKey) => edit({ lastKey })}
        />
        <KeycodePicker
          keycodes={keycodes}
          label={t('repeat.altKey')}
          value={rule.altKey}
          onChange={(altKey) => edit({ altKey })}
        />
      </div>
      {option('isBothWays')}
    </RuleDialog>
  );
}
