import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import ListItemText from '@mui/material/ListItemText';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeyboardState } from '../../../protocol/contract/state';
import { demoSerial, pluggedAs } from '../../../protocol/virtual/serial-numbers';
import { DEMOS } from '../../../protocol/virtual/demos/list';
import { authorizeDevice } from '../../connection/authorize';
import { run, selectKeyboard, useConnection } from '../../connection/store';
import { Boundary } from '../../ui/Boundary';
import { Icon } from '../../ui/Icon';
import { ICONS } from '../../ui/icons';
import { startDemo } from './start-demo';

const DefinitionDialog = lazy(() => import('./DefinitionDialog'));

/** A long name must leave the layer buttons their room. The menu has it whole. */
const NAME = { maxWidth: '22vw', overflow: 'hidden', textOverflow: 'ellipsis' };

/** The selected keyboard's name, with the other keyboards and its definition behind it. */
export function KeyboardBadge({ keyboard }: { keyboard: KeyboardState }): ReactNode {
  const { t } = useTranslation('devices');
  const kind = useConnection((state) => state.kind);
  const keyboards = Object.values(useConnection(({ hub }) => hub?.keyboards) ?? {});
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [isChoosing, setChoosing] = useState(false);

  const item = (key: string, icon: string, text: string, act: () => unknown): ReactNode => (
    <MenuItem key={key} sx={{ gap: 1.5 }} onClick={() => (setAnchor(null), void act())}>
      <Icon path={icon} />
      {text}
    </MenuItem>
  );
  const source = keyboard.status === 'ready' && t(`origin.${keyboard.definition.origin}`);
  const unpluggedDemos = DEMOS.filter(
    ({ id }) => !keyboards.some(({ serialNumber }) => serialNumber === demoSerial(id)),
  );
  const plugged = pluggedAs(keyboard);

  return (
    <>
      <Button
        color="inherit"
        aria-haspopup="menu"
        aria-label={t('badge', { name: keyboard.name })}
        endIcon={<Icon path={ICONS.chevronDown} />}
        sx={{ fontSize: 15, whiteSpace: 'nowrap' }}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <span style={NAME}>{keyboard.name}</span>
      </Button>
      <Menu
        anchorEl={anchor}
        open={anchor !== null}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
        onClose={() => setAnchor(null)}
      >
        {keyboards.map(({ id, name, status }) => (
          <MenuItem
            key={id}
            role="menuitemradio"
            aria-checked={id === keyboard.id}
            selected={id === keyboard.id}
            sx={{ gap: 1.5 }}
            onClick={() => (setAnchor(null), selectKeyboard(id))}
          >
            <Icon path={id === keyboard.id ? ICONS.check : ICONS.keyboard} />
            <ListItemText primary={name} secondary={`${t(`status.${status}`)} · ${id}`} />
          </MenuItem>
        ))}
        {kind === 'webhid' && item('authorize', ICONS.plus, t('authorizeNew'), authorizeDevice)}
        <Divider />
        {item(
          'definition',
          ICONS.file,
          source ? t('definitionFrom', { source }) : t('definition'),
          () => setChoosing(true),
        )}
        {item('reconnect', ICONS.refresh, t('readAgain'), () =>
          run('keyboards.reconnect', { keyboard: keyboard.id }),
        )}
        {plugged &&
          item('stop', ICONS.close, plugged === 'demo' ? t('stopDemo') : t('design:unplug'), () =>
            run('demo.stop', { keyboard: keyboard.id }),
          )}
        {unpluggedDemos.length > 0 && <Divider />}
        {unpluggedDemos.map(({ id, name }) =>
          item(id, ICONS.plus, t('startDemo', { name }), () => startDemo(id)),
        )}
      </Menu>
      {isChoosing && (
        <Boundary fallback={null}>
          <DefinitionDialog keyboard={keyboard} onClose={() => setChoosing(false)} />
        </Boundary>
      )}
    </>
  );
}
