import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hasWebGl } from '../../keyboard/webgl';
import { changeSettings, useSettings } from '../../settings/store';
import { Dropdown } from '../../ui/controls';
import { Row } from '../../ui/Rows';

export function RenderModeRow(): ReactNode {
  const { t } = useTranslation('settings');
  const renderMode = useSettings((settings) => settings.renderMode);
  // The server cannot know whether the browser has WebGL, so that is checked after hydration.
  const [has3D, setHas3D] = useState(true);
  useEffect(() => setHas3D(hasWebGl()), []);
  const modes = has3D ? (['2D', '3D'] as const) : (['2D'] as const);
  return (
    <Row label={t('renderMode')} hint={has3D ? t('renderModeHint') : t('needsWebGl')}>
      {(labelId) => (
        <Dropdown
          labelId={labelId}
          value={has3D ? renderMode : '2D'}
          choices={modes.map((mode) => ({ value: mode, label: mode }))}
          onChange={(mode) => changeSettings({ renderMode: mode })}
        />
      )}
    </Row>
  );
}
