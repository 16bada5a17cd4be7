import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type OverrideChange, overrideLogic } from '../../../protocol/features/key-rules/overrides';
import { outcomeOf } from '../../../protocol/features/key-rules/rule';
import { listOf } from '../../../protocol/features/layers/paths';
import {
  bothSides,
  layerChoices,
  layersIn,
  MODIFIER_NAMES,
  OVERRIDE_OPTIONS,
} from '../../../protocol/layout/key-rules';
import { keyName } from '../../../protocol/layout/words/wording';
import { run } from '../../connection/store';
import { useWording } from '../../keycodes/use-wording';
import { KeycodePicker } from '../entries/KeycodePicker';
import { LayersField, ModifiersField, OptionField, SidesField } from './fields';
import styles from './KeyRules.module.css';
import { missingTrigger } from './reach';
import { type EditorProps, RuleDialog } from './RuleDialog';

const SHIFT = bothSides(MODIFIER_NAMES.indexOf('Shift'));
const OPTIONS = [
  'needsOneMod',
  'startsOnTrigger',
  'startsOnRequiredMod',
  'startsOnForbiddenModUp',
  'staysReleased',
  'survivesOtherKeys',
] as const;

export function OverrideDialog(props: EditorProps): ReactNode {
  const { keyboard, keycodes, index } = props;
  const { id, keyOverrides, layerCount } = keyboard;
  const { t } = useTranslation('key-rules');
  const wording = useWording(keycodes);
  // Only what the user has touched is sent, so the rest stays as the keyboard has it by then.
  const [change, setChange] = useState<OverrideChange>(
    index === undefined ? { requiredMods: SHIFT } : {},
  );
  const edit = (more: OverrideChange): void => setChange((before) => ({ ...before, ...more }));
  const slots = listOf(keyOverrides);
  const outcome = outcomeOf(overrideLogic, change, { slots, index, layerCount });
  const { rule } = outcome;
  const missing = missingTrigger(keyboard, rule);

  const field = (
    name: 'trigger' | 'replacement' | `${'required' | 'forbidden' | 'hidden'}Mods`,
  ): { label: string; value: number; onChange: (value: number) => void } => ({
    label: t(`override.${name}`),
    value: rule[name],
    onChange: (value) => edit({ [name]: value }),
  });

  const more = (
    <>
      <SidesField {...field('requiredMods')} label={t('override.sides')} />
      <SidesField {...field('forbiddenMods')} />
      <SidesField {...field('hiddenMods')} />
      <div>
        {OPTIONS.map((name) => (
          <OptionField
            key={name}
            label={t(`override.${name}`)}
            value={Boolean(rule.options & OVERRIDE_OPTIONS[name])}
            onChange={(isOn) => edit({ [name]: isOn })}
          />
        ))}
      </div>
    </>
  );
  const onSave = (): Promise<boolean> =>
    index === undefined
      ? run('keyOverrides.add', { ...change, keyboard: id })
      : run('keyOverrides.set', { ...change, keyboard: id, index });

  return (
    <RuleDialog {...props} kind="keyOverrides" {...{ outcome, more, onSave }}>
      <ModifiersField {...field('requiredMods')} />
      <div className={styles.pair}>
        <KeycodePicker isOptional autoFocus keycodes={keycodes} {...field('trigger')} />
        <KeycodePicker isOptional keycodes={keycodes} {...field('replacement')} />
      </div>
      <LayersField
        names={keycodes.context.layerNames}
        label={t('override.layers')}
        value={layersIn(rule.layers, layerCount)}
        choices={layerChoices(layerCount)}
        onChange={(layers) => edit({ layers })}
      />
      {missing && (
        <Alert severity="warning">
          {t('override.keyMissing', { name: keyName(rule.trigger, wording) })}
          {missing.instead !== undefined && (
            <Button
              size="small"
              color="inherit"
              variant="outlined"
              className={styles.cure}
              onClick={() => edit({ trigger: missing.instead })}
            >
              {t('override.useKey', { name: keyName(missing.instead, wording) })}
            </Button>
          )}
        </Alert>
      )}
    </RuleDialog>
  );
}
