import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { deviceWords } from '../../../protocol/layout/device/problems';
import {
  DEVICE_NUMBERS,
  type DeviceNumber,
  type DeviceSettings,
  NO_DEBOUNCE,
} from '../../../protocol/layout/device/settings';
import { numberWords } from '../../../protocol/layout/device/words';
import { useProblemText } from '../../i18n/use-problem-text';
import { Dropdown } from '../../ui/controls';
import { NumberRow } from '../../ui/NumberRow';
import { Row } from '../../ui/Rows';

const MINUTE = 60;

interface SettingRowProps {
  readonly name: DeviceNumber;
  readonly settings: DeviceSettings;
  /** Resolves to whether the keyboard took it. */
  readonly onChange: (value: number) => Promise<boolean>;
}

export function SettingRow({ name, settings, onChange }: SettingRowProps): ReactNode {
  const { t } = useTranslation('device-settings');
  const say = useProblemText();
  const [value, limits] = [settings[name], DEVICE_NUMBERS[name]];
  if (value === undefined) return null;
  const label = say(deviceWords.problem(name));
  const isIgnored = name === 'debounceMs' && settings.debounceMethod === NO_DEBOUNCE;
  const hint = isIgnored ? t('noDebounce') : t(`hint.${name}`);

  if ('choices' in limits) {
    const wordsFor = (each: number): string => say(numberWords(name, each));
    return (
      <Row {...{ label, hint }}>
        {(labelId) => (
          <Dropdown<number>
            {...{ labelId, value }}
            choices={limits.choices.map((each) => ({ value: each, label: wordsFor(each) }))}
            otherLabel={wordsFor(value)}
            onChange={(chosen) => void onChange(chosen)}
          />
        )}
      </Row>
    );
  }
  const field = { label, hint, value, onChange, ...limits };
  if (name === 'debounceMs') {
    return (
      <NumberRow {...field} step={1} unit="ms" below={t('milliseconds', { replace: limits })} />
    );
  }
  const time = { minutes: Math.floor(value / MINUTE), seconds: value % MINUTE };
  const below = t(`time.${time.seconds > 0 ? 'mixed' : 'whole'}`, { replace: time });
  return (
    <NumberRow {...field} step={limits.min} below={value < MINUTE ? t('time.short') : below} />
  );
}
