import { type ReactNode, useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { controlsOf, valueIn } from '../../../protocol/layout/qmk-controls';
import { run } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Rows } from '../../ui/Rows';
import { SideTabs } from '../../ui/SideTabs';
import { useOnFocus } from '../../ui/use-on-focus';
import type { PaneProps } from '../../workbench/pane';
import { GROUPS } from './groups';
import styles from './QmkSettings.module.css';
import { SettingRow } from './SettingRow';

export default function QmkSettingsPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('qmk-settings');
  const { id, qmkSettings } = keyboard;
  const [chosenId, setChosenId] = useState<string>();

  // Keys such as NK_TOGG and other programs change settings without telling us.
  useOnFocus(useCallback(() => void run('qmkSettings.refresh', { keyboard: id }), [id]));

  const settings = qmkSettings?.status === 'ready' ? qmkSettings.value : {};
  const controls = controlsOf(settings);
  const tabs = Object.entries(GROUPS)
    .map(([group, names]) => ({
      id: group,
      label: t(`group.${group}`),
      controls: names.flatMap((name) => controls.filter((control) => control.name === name)),
    }))
    .filter((each) => each.controls.length > 0);
  const tab = tabs.find((each) => each.id === chosenId) ?? tabs[0];

  if (!tab) {
    const isRead = qmkSettings?.status === 'ready' || qmkSettings?.status === 'unsupported';
    return (
      <Rows>
        {qmkSettings?.status === 'failed' ? (
          <ProblemAlert problem={qmkSettings.problem} />
        ) : (
          <p className={styles.about}>{isRead ? t('none') : t('common:loading')}</p>
        )}
      </Rows>
    );
  }
  return (
    <SideTabs label={t('title')} tabs={tabs} value={tab.id} onChange={setChosenId}>
      <Rows key={tab.id}>
        <p className={styles.about}>{t(`about.${tab.id}`)}</p>
        {tab.controls.map((control) => (
          <SettingRow
            key={control.name}
            control={control}
            value={valueIn(control, settings[control.storedIn] ?? 0)}
            onChange={(value) =>
              run('qmkSettings.set', { keyboard: id, setting: control.name, value })
            }
          />
        ))}
      </Rows>
    </SideTabs>
  );
}
