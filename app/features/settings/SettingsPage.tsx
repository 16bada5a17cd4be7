import Button from '@mui/material/Button';
import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { changeSettings, useSettings } from '../../settings/store';
import { useThemeMode } from '../../settings/theme-mode';
import { Toggle } from '../../ui/controls';
import { Row, Rows } from '../../ui/Rows';
import { SiteRow } from '../share/SiteRow';
import { Diagnostics } from './Diagnostics';
import { HostLayoutRow } from './HostLayoutRow';
import { RenderModeRow } from './RenderModeRow';
import { ThemePicker } from './ThemePicker';

export function SettingsPage(): ReactNode {
  const { t } = useTranslation('settings');
  const disableFastRemap = useSettings((settings) => settings.disableFastRemap);
  const showDesignTab = useSettings((settings) => settings.showDesignTab);
  const themeMode = useThemeMode();
  return (
    <Rows>
      <h1>{t('title')}</h1>
      <Row label={t('showDesignTab')} hint={t('showDesignTabHint')}>
        {(labelId) => (
          <Toggle
            labelId={labelId}
            value={showDesignTab}
            onChange={(isOn) => changeSettings({ showDesignTab: isOn })}
          />
        )}
      </Row>
      <Row label={t('fastKeyMapping')} hint={t('fastKeyMappingHint')}>
        {(labelId) => (
          <Toggle
            labelId={labelId}
            value={!disableFastRemap}
            onChange={(isOn) => changeSettings({ disableFastRemap: !isOn })}
          />
        )}
      </Row>
      <Row label={t('lightMode')}>
        {(labelId) => (
          <Toggle
            labelId={labelId}
            value={themeMode === 'light'}
            onChange={(isOn) => changeSettings({ themeMode: isOn ? 'light' : 'dark' })}
          />
        )}
      </Row>
      <HostLayoutRow />
      <SiteRow />
      <RenderModeRow />
      <ThemePicker />
      <Row label={t('console:title')} hint={t('console:hint')}>
        {() => (
          <Button component={Link} to="/console" variant="outlined" size="small">
            {t('console:open')}
          </Button>
        )}
      </Row>
      <Diagnostics />
    </Rows>
  );
}
