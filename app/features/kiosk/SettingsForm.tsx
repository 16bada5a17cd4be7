import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { Controller, type FieldPathByValue, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { KeyboardIdentity } from '../../../protocol/contract/state';
import { THRESHOLD_RANGES } from '../../../protocol/diagnosis/thresholds';
import {
  IDLE_SECONDS,
  type KioskSettings,
  MAX_NAME_LENGTH,
  RETENTION_DAYS,
} from '../../../protocol/features/kiosk/settings';
import type { StationView } from '../../../protocol/features/kiosk/station';
import { lastingId } from '../../connection/lasting-id';
import { call } from '../../connection/store';
import { LANGUAGES } from '../../i18n/languages';
import { Dropdown, Toggle } from '../../ui/controls';
import { FormNumberField } from '../../ui/FormNumberField';
import { Row } from '../../ui/Rows';
import { showToast } from '../../ui/toasts';
import styles from './Kiosk.module.css';
import { isMarked, marksOf } from './own-keyboards';

interface SettingsFormProps {
  readonly view: StationView;
  readonly plugged: readonly KeyboardIdentity[];
  readonly onError: (error: unknown) => void;
}

export function SettingsForm({ view, plugged, onError }: SettingsFormProps): ReactNode {
  const { t } = useTranslation('kiosk');
  const form = useForm<KioskSettings>({ defaultValues: view.settings });
  const { control, register } = form;
  const languages = Object.entries({ auto: t('browserLanguage'), ...LANGUAGES }).map(
    ([value, label]) => ({ value, label }),
  );
  const submit = form.handleSubmit((settings) =>
    call('kiosk.configure', { settings }).then(
      () => showToast({ severity: 'success', text: t('saved') }),
      onError,
    ),
  );

  function numberRow(
    name: FieldPathByValue<KioskSettings, number>,
    label: string,
    range: { min: number; max: number },
    hint?: string,
  ): ReactNode {
    return (
      <Row label={label} hint={hint}>
        {(labelId) => (
          <FormNumberField {...{ control, name, labelId }} min={range.min} max={range.max} />
        )}
      </Row>
    );
  }

  return (
    <form noValidate className={styles.settings} onSubmit={submit}>
      <div>
        <Row label={t('shopName')}>
          {(labelId) => (
            <TextField
              slotProps={{
                htmlInput: {
                  ...register('shopName'),
                  maxLength: MAX_NAME_LENGTH,
                  'aria-labelledby': labelId,
                },
              }}
            />
          )}
        </Row>
        <Row label={t('shell:language')}>
          {(labelId) => (
            <Controller
              control={control}
              name="language"
              render={({ field: { value, onChange } }) => (
                <Dropdown<string>
                  labelId={labelId}
                  value={value}
                  choices={languages}
                  onChange={onChange}
                />
              )}
            />
          )}
        </Row>
        <Row label={t('tester:sounds')}>
          {(labelId) => (
            <Controller
              control={control}
              name="hasSound"
              render={({ field: { value, onChange } }) => (
                <Toggle labelId={labelId} value={value} onChange={onChange} />
              )}
            />
          )}
        </Row>
        <Controller
          control={control}
          name="ownKeyboards"
          render={({ field: { value, onChange } }) => (
            <>
              {plugged.map((keyboard) => (
                <Row
                  key={keyboard.id}
                  label={t('own', { name: keyboard.name })}
                  hint={t('ownHint')}
                >
                  {(labelId) => (
                    <Toggle
                      labelId={labelId}
                      value={
                        value.find(({ id }) => marksOf(keyboard).includes(id))?.isOwn ??
                        isMarked(keyboard, view.ownIds)
                      }
                      onChange={(isOwn) =>
                        onChange([
                          ...value.filter(({ id }) => !marksOf(keyboard).includes(id)),
                          { id: lastingId(keyboard), isOwn },
                        ])
                      }
                    />
                  )}
                </Row>
              ))}
            </>
          )}
        />
      </div>
      <div>
        {numberRow('idleSeconds', t('idleSeconds'), IDLE_SECONDS)}
        {numberRow('retentionDays', t('retentionDays'), RETENTION_DAYS, t('retentionHint'))}
        {numberRow(
          'thresholds.chatterMs',
          t('tester:thresholds.chatterMs'),
          THRESHOLD_RANGES.chatterMs,
          t('thresholdHints.chatterMs'),
        )}
        {numberRow(
          'thresholds.retestMs',
          t('tester:thresholds.retestMs'),
          THRESHOLD_RANGES.retestMs,
          t('thresholdHints.retestMs'),
        )}
        {numberRow(
          'thresholds.stuckSeconds',
          t('tester:thresholds.stuckSeconds'),
          THRESHOLD_RANGES.stuckSeconds,
          t('thresholdHints.stuckSeconds'),
        )}
      </div>
      <Button type="submit" variant="contained">
        {t('save')}
      </Button>
    </form>
  );
}
