import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import CheckIcon from 'lucide-react/icons/check';
import ChevronDownIcon from 'lucide-react/icons/chevron-down';
import FileIcon from 'lucide-react/icons/file';
import FolderOpenIcon from 'lucide-react/icons/folder-open';
import KeyboardIcon from 'lucide-react/icons/keyboard';
import LockIcon from 'lucide-react/icons/lock';
import LockOpenIcon from 'lucide-react/icons/lock-open';
import PlusIcon from 'lucide-react/icons/plus';
import RotateCwIcon from 'lucide-react/icons/rotate-cw';
import UnlinkIcon from 'lucide-react/icons/unlink';
import XIcon from 'lucide-react/icons/x';
import type { LucideIcon } from 'lucide-react/types';
import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isOpenFile } from '../../../protocol/contract/open-file';
import type { KeyboardState } from '../../../protocol/contract/state';
import { DEMOS } from '../../../protocol/virtual/demos/list';
import { demoSerial, demoKindOf } from '../../../protocol/virtual/serial-numbers';
import { authorizeDevice } from '../../connection/authorize';
import { forgetKeyboard } from '../../connection/manager';
import { ensureUnlocked, run, selectKeyboard, useConnection } from '../../connection/store';
import { Boundary } from '../../ui/Boundary';
import { Icon } from '../../ui/Icon';
import { attempt, showToast } from '../../ui/toasts';
import { TwoLines } from '../../ui/TwoLines';
import { startDemo } from '../demo/start-demo';

const DefinitionDialog = lazy(() => import('../definitions/DefinitionDialog'));

/** A long name must leave the layer buttons their room. The menu has it whole. */
const NAME = { maxWidth: '22vw', overflow: 'hidden', textOverflow: 'ellipsis' };

/** The selected keyboard's name, with the other keyboards and its definition behind it. */
export function KeyboardBadge({ keyboard }: { keyboard: KeyboardState }): ReactNode {
  const { t } = useTranslation('devices');
  const kind = useConnection((state) => state.kind);
  const keyboards = Object.values(useConnection(({ hub }) => hub?.keyboards) ?? {});
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [isChoosing, setChoosing] = useState(false);

  // A menu that is fading out still takes clicks, and by then it may show another keyboard.
  const choose = (act: () => unknown): void => {
    if (anchor) void act();
    setAnchor(null);
  };
  const forget = (): Promise<boolean> =>
    attempt(async () => {
      await forgetKeyboard(keyboard.id);
      showToast({ severity: 'success', text: t('forgotten', { name: keyboard.name }) });
    });
  const item = (key: string, icon: LucideIcon, text: string, act: () => unknown): ReactNode => (
    <MenuItem key={key} sx={{ gap: 1.5 }} onClick={() => choose(act)}>
      <Icon icon={icon} />
      {text}
    </MenuItem>
  );
  const inUse = keyboard.status === 'ready' && keyboard.definition;
  const source = inUse && t(`origin.${inUse.origin}`, { maker: inUse.maker });
  const unpluggedDemos = DEMOS.filter(
    ({ id }) => !keyboards.some(({ serialNumber }) => serialNumber === demoSerial(id)),
  );
  const plugged = demoKindOf(keyboard);
  const isKeyboard = !isOpenFile(keyboard);

  return (
    <>
      <Button
        color="inherit"
        aria-haspopup="menu"
        aria-label={t('badge', { name: keyboard.name })}
        endIcon={<Icon icon={ChevronDownIcon} />}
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
        {keyboards.map(({ id, name, ...each }) => {
          const file = each.status === 'ready' ? each.file : undefined;
          const detail = file
            ? t(file.isUnsaved ? 'editor:unsavedFile' : 'editor:title')
            : `${t(`status.${each.status}`)} · ${id}`;
          return (
            <MenuItem
              key={id}
              role="menuitemradio"
              aria-checked={id === keyboard.id}
              selected={id === keyboard.id}
              sx={{ gap: 1.5 }}
              onClick={() => (setAnchor(null), selectKeyboard(id))}
            >
              <Icon icon={id === keyboard.id ? CheckIcon : file ? FileIcon : KeyboardIcon} />
              <TwoLines label={file?.name ?? name} detail={detail} />
            </MenuItem>
          );
        })}
        {kind === 'webhid' && item('authorize', PlusIcon, t('authorizeNew'), authorizeDevice)}
        {item('open', FolderOpenIcon, t('editor:open'), () =>
          attempt(async () => (await import('../editor/choose-files')).chooseFiles()),
        )}
        {isKeyboard && <Divider />}
        {isKeyboard &&
          item(
            'definition',
            FileIcon,
            source ? t('definitionFrom', { source }) : t('definition'),
            () => setChoosing(true),
          )}
        {isKeyboard &&
          item('reconnect', RotateCwIcon, t('readAgain'), () =>
            run('keyboards.reconnect', { keyboard: keyboard.id }),
          )}
        {keyboard.lock?.status === 'locked' &&
          item('unlock', LockOpenIcon, t('unlock'), () => ensureUnlocked(keyboard))}
        {keyboard.lock?.status === 'unlocked' &&
          item('lock', LockIcon, t('lock'), () => run('lock.lock', { keyboard: keyboard.id }))}
        {kind === 'webhid' &&
          !keyboard.isVirtual &&
          item('forget', UnlinkIcon, t('forget'), forget)}
        {plugged === 'demo' &&
          item('reset', RotateCwIcon, t('editor:resetDemo'), () =>
            run('demo.reset', { keyboard: keyboard.id }),
          )}
        {plugged &&
          item('stop', XIcon, plugged === 'demo' ? t('stopDemo') : t('design:unplug'), () =>
            run('demo.stop', { keyboard: keyboard.id }),
          )}
        {unpluggedDemos.length > 0 && <Divider />}
        {unpluggedDemos.map(({ id, name }) =>
          item(id, PlusIcon, t('startDemo', { name }), () => startDemo(id)),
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
