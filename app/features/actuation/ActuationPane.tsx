import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isWired } from '../../../protocol/definitions/layout';
import { serviceProblems } from '../../../protocol/firmware/problems';
import { keyId } from '../../keyboard/model';
import { useKeys } from '../../keyboard/use-keys';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Rows } from '../../ui/Rows';
import { SideTabs } from '../../ui/SideTabs';
import { useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import styles from './Actuation.module.css';
import { DksMenu } from './DksMenu';
import { KeyGroups } from './KeyGroups';
import { ApMenu, RtMenu } from './KeyMenus';
import { LiveTravel } from './LiveTravel';
import { isForKeys, type Menu, type MenuProps, menusOf, useMenu } from './menu';
import { PairsMenu } from './PairsMenu';
import { Presets } from './Presets';
import { ProfileChoice, ProfilesMenu, useProfileKeys } from './Profiles';
import { SelfCheck } from './SelfCheck';
import { ToggleMenu } from './ToggleMenu';
import { useActuationPicture } from './use-actuation-picture';
import { useTravelWatch } from './use-travel-watch';

function Menus({ keyboard, actuation, limits }: Omit<MenuProps, 'keys' | 'switches'>): ReactNode {
  const { t } = useTranslation('actuation');
  const { menu: chosen, checkedId } = useMenu();
  const { analogProfiles: analog } = actuation;
  // A file has no sensors to check or to watch.
  const hasSensors = !keyboard.file;
  const isOpen = !limits.needsSelfCheck || !hasSensors || checkedId === keyboard.id;
  const menus = menusOf(actuation).filter((id) => (id === 'check' ? hasSensors : isOpen));
  const menu = menus.find((id) => id === chosen) ?? menus[0] ?? 'check';

  const { matrix } = keyboard.definition.definition;
  const selected = useEditing((editing) => editing.selected);
  const drawn = useKeys(keyboard);
  const switches = useMemo(
    // A knob is pressed through an ordinary switch.
    () => drawn.filter((key) => isWired(key, matrix) && key.ei === undefined),
    [drawn, matrix],
  );
  const keys = useMemo(
    () => switches.filter((key) => selected.has(keyId(key))),
    [switches, selected],
  );
  const props = { keyboard, actuation, limits, switches, keys };
  const selection = keys.map(keyId).join(' ');
  const [pausedAt, setPausedAt] = useState<string>();
  const hasPlot = menu === 'ap' || menu === 'rt';
  // A pause ends with its selection, and holds only where its button is.
  if (pausedAt !== undefined && pausedAt !== selection) setPausedAt(undefined);
  const isPaused = hasPlot && pausedAt === selection;
  const [watched] = hasSensors ? keys : [];

  useProfileKeys(keyboard.id, analog !== undefined && hasSensors);
  useTravelWatch(keyboard.id, hasSensors && isForKeys(menu) ? keys : [], isPaused);
  useActuationPicture(props, menu);

  return (
    <div className={styles.frame}>
      <SideTabs
        isAcross
        label={t('title')}
        tabs={menus.map((id) => ({ id, label: t(`menu.${id}`) }))}
        value={menu}
        onChange={(id) => isOpen && useMenu.setState({ menu: id as Menu })}
      >
        <div className={styles.pane}>
          {isForKeys(menu) && (analog || menu !== 'dks') && (
            <div className={styles.bar}>
              {analog && <ProfileChoice {...{ keyboard, analog }} />}
              {menu !== 'dks' && <KeyGroups {...props} arePairs={menu === 'pairs'} />}
            </div>
          )}
          {menu === 'check' && <SelfCheck {...props} />}
          {menu === 'presets' && <Presets {...props} />}
          {menu === 'dks' && <DksMenu {...props} />}
          {menu === 'toggle' && <ToggleMenu {...props} />}
          {menu === 'pairs' && <PairsMenu {...props} />}
          {menu === 'profiles' && analog && <ProfilesMenu {...{ keyboard, analog }} />}
          {hasPlot && (
            <div className={styles.columns}>
              <div key={selection}>
                {menu === 'ap' ? <ApMenu {...props} /> : <RtMenu {...props} />}
              </div>
              {watched ? (
                <LiveTravel
                  {...{ ...props, watched, isPaused }}
                  onPause={() => setPausedAt(isPaused ? undefined : selection)}
                />
              ) : (
                keys.length === 0 && (
                  <p className={styles.soft}>
                    {t('choose')} {hasSensors && t('live.about')}
                  </p>
                )
              )}
            </div>
          )}
        </div>
      </SideTabs>
    </div>
  );
}

export default function ActuationPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('actuation');
  const { actuation, name, capabilities } = keyboard;
  if (actuation?.status === 'ready' && capabilities.analog) {
    return <Menus keyboard={keyboard} actuation={actuation.value} limits={capabilities.analog} />;
  }
  const problem =
    actuation?.status === 'failed'
      ? actuation.problem
      : actuation && serviceProblems.problem('no-actuation', { name });
  return (
    <Rows>
      {problem ? <ProblemAlert problem={problem} /> : <p role="status">{t('reading')}</p>}
    </Rows>
  );
}
