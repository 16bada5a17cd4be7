import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Control } from '../../../protocol/layout/qmk-controls';
import { effectOf, QMK_SETTINGS } from '../../../protocol/layout/qmk-settings';
import { settingLabels } from '../../../protocol/layout/words/problems';
import { useProblemText } from '../../i18n/use-problem-text';
import { Toggle } from '../../ui/controls';
import { NumberRow } from '../../ui/NumberRow';
import { Row } from '../../ui/Rows';

const STEP_MS = 5;

interface SettingRowProps {
  readonly control: Control;
  readonly value: number;
  /** Resolves to whether the keyboard took it. */
  readonly onChange: (value: number | boolean) => Promise<boolean>;
}

export function SettingRow({ control, value, onChange }: SettingRowProps): ReactNode {
  const { t } = useTranslation('qmk-settings');
  const { name, storedIn, isSwitch } = control;
  const label = useProblemText()(settingLabels.problem(name));
  if (isSwitch) {
    return (
      <Row label={label} hint={t(`hint.${name}`)}>
        {(labelId) => (
          <Toggle labelId={labelId} value={value !== 0} onChange={(isOn) => void onChange(isOn)} />
        )}
      </Row>
    );
  }

  const { max, unit } = QMK_SETTINGS[storedIn];
  const effect = effectOf(storedIn, value);
  const excess = effect === value ? t('aboveRange') : t('actsAs', { value: effect });
  const hint = (
    <>
      {t(`hint.${name}`)} {value > max && <strong>{excess}</strong>}
    </>
  );
  return (
    <NumberRow
      {...{ label, hint, value, max, onChange }}
      min={0}
      step={unit === 'ms' ? STEP_MS : 1}
      unit={unit === 'ms' ? unit : undefined}
      below={t(`range.${unit}`, { max })}
    />
  );
}
