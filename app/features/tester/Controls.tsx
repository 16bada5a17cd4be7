import Slider from '@mui/material/Slider';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { THRESHOLD_RANGES, type Thresholds } from '../../../protocol/diagnosis/thresholds';
import { changeSettings, useSettings } from '../../settings/store';
import {
  SOUND_MODES,
  type SoundSettings,
  TRANSPOSE,
  VOLUME,
  WAVEFORMS,
} from '../../settings/tester';
import { Dropdown, Toggle } from '../../ui/controls';
import { Row } from '../../ui/Rows';
import styles from './Tester.module.css';

interface RangeRowProps {
  readonly label: string;
  readonly range: { readonly min: number; readonly max: number };
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function RangeRow({ label, range, value, onChange }: RangeRowProps): ReactNode {
  return (
    <Row label={label}>
      {(labelId) => (
        <div className={styles.range}>
          <Slider
            {...range}
            size="small"
            aria-labelledby={labelId}
            value={value}
            onChange={(_, next) => onChange(next)}
          />
          <span aria-hidden>{value}</span>
        </div>
      )}
    </Row>
  );
}

export const SoundControls = memo(function SoundControls(): ReactNode {
  const { t } = useTranslation('tester');
  const sound = useSettings((settings) => settings.testKeyboardSoundsSettings);
  const change = (changes: Partial<SoundSettings>): void =>
    changeSettings({ testKeyboardSoundsSettings: { ...sound, ...changes } });
  const waveforms = WAVEFORMS.map((value) => ({ value, label: t(`waveforms.${value}`) }));
  const modes = SOUND_MODES.map((value) => ({ value, label: t(`modes.${value}`) }));
  return (
    <>
      <Row label={t('sounds')}>
        {(id) => (
          <Toggle
            labelId={id}
            value={sound.isEnabled}
            onChange={(isEnabled) => change({ isEnabled })}
          />
        )}
      </Row>
      <RangeRow
        label={t('volume')}
        range={VOLUME}
        value={sound.volume}
        onChange={(volume) => change({ volume })}
      />
      <RangeRow
        label={t('transpose')}
        range={TRANSPOSE}
        value={sound.transpose}
        onChange={(transpose) => change({ transpose })}
      />
      <Row label={t('waveform')}>
        {(id) => (
          <Dropdown
            labelId={id}
            value={sound.waveform}
            choices={waveforms}
            onChange={(waveform) => change({ waveform })}
          />
        )}
      </Row>
      <Row label={t('mode')}>
        {(id) => (
          <Dropdown
            labelId={id}
            value={sound.mode}
            choices={modes}
            onChange={(mode) => change({ mode })}
          />
        )}
      </Row>
    </>
  );
});

export const ThresholdControls = memo(function ThresholdControls(): ReactNode {
  const { t } = useTranslation('tester');
  const thresholds = useSettings((settings) => settings.testThresholds);
  return (Object.keys(THRESHOLD_RANGES) as (keyof Thresholds)[]).map((name) => (
    <RangeRow
      key={name}
      label={t(`thresholds.${name}`)}
      range={THRESHOLD_RANGES[name]}
      value={thresholds[name]}
      onChange={(value) => changeSettings({ testThresholds: { ...thresholds, [name]: value } })}
    />
  ));
});
