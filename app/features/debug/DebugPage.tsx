import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSelectedKeyboard } from '../../connection/store';
import { useHasDebug } from '../../settings/site';
import { Message } from '../../ui/Message';
import { SideTabs } from '../../ui/SideTabs';
import frame from '../../workbench/Workbench.module.css';
import { KeyboardBadge } from '../keyboards/KeyboardBadge';
import { ControlSamples } from './ControlSamples';
import styles from './Debug.module.css';
import { DeviceIds } from './DeviceIds';
import { DeviceTools } from './DeviceTools';
import { DummyControls, DummyPicture, useDummy } from './DummyLayout';
import { SwitchControls, SwitchPicture, useSwitches } from './Switches';

const TOOLS = ['keys', 'dummy', 'device', 'ids', 'controls'] as const;

export function DebugPage(): ReactNode {
  const { t } = useTranslation('debug');
  if (useHasDebug()) return <Tools />;
  return (
    <Message title={t('off')}>
      <p>{t('offHint')}</p>
      <pre>keywright --debug</pre>
    </Message>
  );
}

function Tools(): ReactNode {
  const { t } = useTranslation('debug');
  const [tool, setTool] = useState<string>(TOOLS[0]);
  const selected = useSelectedKeyboard();
  const keyboard = selected?.status === 'ready' ? selected : undefined;
  const switches = useSwitches(tool === 'keys' ? keyboard : undefined);
  const dummy = useDummy();
  const tabs = TOOLS.map((id) => ({ id, label: t(`tools.${id}`) }));
  return (
    <div className={frame.page}>
      <div className={frame.header}>
        <h1 className={styles.title}>{t('title')}</h1>
        <div className={frame.badge}>{selected && <KeyboardBadge keyboard={selected} />}</div>
      </div>
      <div className={frame.bench}>
        <div className={frame.stage}>
          {keyboard && tool !== 'dummy' ? (
            <SwitchPicture keyboard={keyboard} switches={switches} />
          ) : (
            <DummyPicture dummy={dummy} />
          )}
        </div>
        <div className={frame.dock}>
          <SideTabs label={t('title')} tabs={tabs} value={tool} onChange={setTool}>
            {tool === 'keys' && <SwitchControls keyboard={keyboard} switches={switches} />}
            {tool === 'dummy' && <DummyControls dummy={dummy} />}
            {tool === 'device' && <DeviceTools keyboard={keyboard} />}
            {tool === 'ids' && <DeviceIds />}
            {tool === 'controls' && <ControlSamples />}
          </SideTabs>
        </div>
      </div>
    </div>
  );
}
