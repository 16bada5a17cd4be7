import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { ZOOMS } from '../../settings/light-matrix';
import { changeSettings, useSettings } from '../../settings/store';
import styles from './LightMatrix.module.css';

export function Zoom(): ReactNode {
  const { t } = useTranslation('light-matrix');
  const labelId = useId();
  const chosen = useSettings(({ lightZoom }) => lightZoom);
  return (
    <div className={styles.zoom}>
      <span id={labelId}>{t('zoom')}</span>
      <ToggleButtonGroup exclusive size="small" value={chosen} aria-labelledby={labelId}>
        {ZOOMS.map((zoom) => (
          <ToggleButton key={zoom} value={zoom} onClick={() => changeSettings({ lightZoom: zoom })}>
            {zoom}×
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </div>
  );
}
