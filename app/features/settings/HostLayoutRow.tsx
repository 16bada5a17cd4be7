import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { HOST_LAYOUT_NAMES, nameHostLayouts } from '../../../protocol/host-layouts/names';
import { changeSettings, useSettings } from '../../settings/store';
import { type Choice, Dropdown } from '../../ui/controls';
import { Row } from '../../ui/Rows';

export function HostLayoutRow(): ReactNode {
  const { t, i18n } = useTranslation('host-layout');
  const id = useSettings((settings) => settings.hostLayout);
  // The names are made after hydration, because the server's names for languages may differ from
  // the browser's.
  const [choices, setChoices] = useState<Choice<string>[]>([]);
  useEffect(() => {
    const named = nameHostLayouts(i18n.language, (word) => t(`variant.${word}`));
    setChoices(named.map(({ id: value, name: label }) => ({ value, label })));
  }, [t, i18n.language]);
  return (
    <Row label={t('title')} hint={t('hint')}>
      {(labelId) => (
        <Dropdown
          labelId={labelId}
          value={Object.hasOwn(HOST_LAYOUT_NAMES, id) ? id : 'us'}
          choices={choices}
          disabled={choices.length === 0}
          onChange={(hostLayout) => changeSettings({ hostLayout })}
        />
      )}
    </Row>
  );
}
