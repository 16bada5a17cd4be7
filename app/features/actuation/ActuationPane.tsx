import Button from '@mui/material/Button';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { isWired } from '../../../protocol/definitions/layout';
import { serviceProblems } from '../../../protocol/firmware/problems';
import type { Actuation } from '../../../protocol/layout/actuation';
import { keyId } from '../../keyboard/model';
import { useKeys } from '../../keyboard/use-keys';
import { keycodeOf } from '../../keycodes/use-keymap-face';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Rows } from '../../ui/Rows';
import { SideTabs } from '../../ui/SideTabs';
import { selectKeys, useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import styles from './Actuation.module.css';
import { DksMenu } from './DksMenu';
import { ApMenu, RtMenu } from './KeyMenus';
import { LiveTravel } from './LiveTravel';
import { type Menu, MENUS, useMenu } from './menu';
import { Presets } from './Presets';
import { SelfCheck } from './SelfCheck';
import { useActuationPicture } from './use-actuation-picture';

const [KC_A, KC_D, KC_S, KC_W, KC_Z] = [0x04, 0x07, 0x16, 0x1a, 0x1d];

/** The groups of keys that one click selects. Each tests a key's keycode on the first layer. */
const GROUPS: Record<string, (keycode: number) => boolean> = {
  all: () => true,
  wasd: (keycode) => [KC_W, KC_A, KC_S, KC_D].includes(keycode),
  letters: (keycode) => keycode >= KC_A && keycode <= KC_Z,
  none: () => false,
};

function Menus({ keyboard, actuation }: PaneProps & { actuation: Actuation }): ReactNode {
  const { t } = useTranslation('actuation');
  const { menu: chosen, checkedId } = useMenu();
  const isChecked = checkedId === keyboard.id;
  const menu = isChecked ? chosen : 'check';
  const { matrix } = keyboard.definition.definition;
  const selected = useEditing((editing) => editing.selected);
  const drawn = useKeys(keyboard);
  const switches = useMemo(() => drawn.filter((key) => isWired(key, matrix)), [drawn, matrix]);
  const keys = switches.filter((key) => selected.has(keyId(key)));
  const props = { keyboard, actuation, keys };
  const selection = keys.map(keyId).join(' ');

  useActuationPicture(keyboard, actuation, menu);

  return (
    <SideTabs
      label={t('title')}
      tabs={MENUS.filter((id) => isChecked || id === 'check').map((id) => ({
        id,
        label: t(`menu.${id}`),
      }))}
      value={menu}
      onChange={(id) => isChecked && useMenu.setState({ menu: id as Menu })}
    >
      <div className={styles.pane}>
        {menu === 'check' && <SelfCheck keyboard={keyboard} />}
        {menu === 'presets' && <Presets {...props} />}
        {menu === 'dks' && <DksMenu {...props} />}
        {(menu === 'ap' || menu === 'rt') && (
          <div className={styles.columns}>
            <div>
              <div className={styles.bar}>
                {Object.entries(GROUPS).map(([group, has]) => (
                  <Button
                    key={group}
                    size="small"
                    sx={{ minWidth: 0, px: 1 }}
                    onClick={() =>
                      selectKeys(
                        switches.filter((key) => has(keycodeOf(keyboard, 0, key) ?? 0)).map(keyId),
                      )
                    }
                  >
                    {t(`group.${group}`)}
                  </Button>
                ))}
                <span className={styles.soft}>{t('selected', { keys: keys.length })}</span>
              </div>
              {menu === 'ap' ? (
                <ApMenu key={selection} {...props} />
              ) : (
                <RtMenu key={selection} {...props} />
              )}
              <small className={styles.help}>{t(`caps.${menu}`)}</small>
            </div>
            {keys[0] ? (
              <LiveTravel key={keyId(keys[0])} {...props} watched={keys[0]} />
            ) : (
              <p className={styles.soft}>{t('choose')}</p>
            )}
          </div>
        )}
      </div>
    </SideTabs>
  );
}

export default function ActuationPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('actuation');
  const { actuation, name } = keyboard;
  if (actuation?.status === 'ready')
    return <Menus keyboard={keyboard} actuation={actuation.value} />;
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
