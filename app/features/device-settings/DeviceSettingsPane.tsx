import { type ReactNode, useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeviceNumber } from '../../../protocol/layout/device/settings';
import { run } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Rows } from '../../ui/Rows';
import { SideTabs } from '../../ui/SideTabs';
import { useOnFocus } from '../../ui/use-on-focus';
import type { PaneProps } from '../../workbench/pane';
import styles from './DeviceSettings.module.css';
import { SettingRow } from './SettingRow';
import { SnapClickRows } from './SnapClickRows';

const GROUPS: Readonly<Record<string, readonly (DeviceNumber | 'snapClick')[]>> = {
  sleep: ['lightsOffSeconds', 'sleepSeconds'],
  debounce: ['debounceMs', 'debounceMethod'],
  snapClick: ['snapClick'],
  reportRate: ['reportRateHz'],
};

export default function DeviceSettingsPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('device-settings');
  const { id, deviceSettings: loaded } = keyboard;
  const [chosenId, setChosenId] = useState<string>();
  // Other programs change settings without telling us.
  useOnFocus(useCallback(() => void run('deviceSettings.refresh', { keyboard: id }), [id]));

  const settings = loaded?.status === 'ready' ? loaded.value : {};
  const tabs = Object.entries(GROUPS)
    .map(([group, names]) => ({ id: group, label: t(`group.${group}`), names }))
    .filter(({ names }) => names.some((name) => settings[name] !== undefined));
  const tab = tabs.find((each) => each.id === chosenId) ?? tabs[0];
  if (!tab) {
    return <Rows>{loaded?.status === 'failed' && <ProblemAlert problem={loaded.problem} />}</Rows>;
  }
  return (
    <SideTabs
      label={t('saving:changes.deviceSettings')}
      tabs={tabs}
      value={tab.id}
      onChange={setChosenId}
    >
      <Rows key={tab.id}>
        <p className={styles.about}>{t(`about.${tab.id}`)}</p>
        {tab.names.map((name) =>
          name === 'snapClick' ? (
            <SnapClickRows key={name} keyboard={keyboard} pairs={settings.snapClick ?? []} />
          ) : (
            <SettingRow
              key={name}
              {...{ name, settings }}
              onChange={(value) =>
                run('deviceSettings.set', { keyboard: id, setting: name, value })
              }
            />
          ),
        )}
      </Rows>
    </SideTabs>
  );
}
