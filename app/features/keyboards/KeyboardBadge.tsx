import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import CheckIcon from 'lucide-react/icons/check';
import ChevronDownIcon from 'lucide-react/icons/chevron-down';
import FileIcon from 'lucide-react/icons/file';
import FolderOpenIcon from 'lucide-react/icons/folder-open';
import KeyboardIcon from 'lucide-react/icons/keyboard';
import LaptopIcon from 'lucide-react/icons/laptop';
import LockIcon from 'lucide-react/icons/lock';
import LockOpenIcon from 'lucide-react/icons/lock-open';
import PlusIcon from 'lucide-react/icons/plus';
import RotateCwIcon from 'lucide-react/icons/rotate-cw';
import TagIcon from 'lucide-react/icons/tag';
import UnlinkIcon from 'lucide-react/icons/unlink';
import XIcon from 'lucide-react/icons/x';
import type { LucideIcon } from 'lucide-react/types';
import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isOpenFile } from '../../../protocol/contract/open-file';
import { shownName } from '../../../protocol/contract/shown-name';
import type { KeyboardState } from '../../../protocol/contract/state';
import { DEMOS } from '../../../protocol/virtual/demos/list';
import { demoSerial, demoKindOf } from '../../../protocol/virtual/serial-numbers';
import { authorizeDevice } from '../../connection/authorize';
import { forgetKeyboard } from '../../connection/manager';
import {
  ensureUnlocked,
  leaveKeyboard,
  run,
  selectKeyboard,
  useConnection,
} from '../../connection/store';
import { Boundary } from '../../ui/Boundary';
import { Icon } from '../../ui/Icon';
import { attempt, showToast } from '../../ui/toasts';
import { TwoLines } from '../../ui/TwoLines';
import { startDemo } from '../demo/start-demo';
import { chooseFiles } from '../editor/choose-files';

const DefinitionDialog = lazy(() => import('../definitions/DefinitionDialog'));
const NamesDialog = lazy(() => import('../keyboard-names/NamesDialog'));
const SystemsDialog = lazy(() => import('../systems/SystemsDialog'));

/** A long name must leave the layer buttons their room. The menu has it whole. */
const NAME = { maxWidth: 'max(22vw, 160px)', overflow: 'hidden', textOverflow: 'ellipsis' };

/** The selected keyboard's name, with the other keyboards and its definition behind it. */
export function KeyboardBadge({ keyboard }: { keyboard: KeyboardState }): ReactNode {
  const { t } = useTranslation('devices');
  const kind = useConnection((state) => state.kind);
  const keyboards = Object.values(useConnection(({ hub }) => hub?.keyboards) ?? {});
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [dialog, setDialog] = useState<'definition' | 'names' | 'systems'>();
  const onClose = (): void => setDialog(undefined);
  const ownName = shownName(keyboard, keyboards);

  // A menu that is fading out still takes clicks, and by then it may show another keyboard.
  const choose = (act: () => unknown): void => {
    if (anchor) void act();
    setAnchor(null);
  };
  const forget = (): Promise<boolean> =>
    attempt(async () => {
      await forgetKeyboard(keyboard.id);
      leaveKeyboard(keyboard.id);
      showToast({ severity: 'success', text: t('forgotten', { name: ownName }) });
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
        aria-label={t('badge', { name: ownName })}
        endIcon={<Icon icon={ChevronDownIcon} />}
        sx={{ fontSize: 15, whiteSpace: 'nowrap' }}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <span style={NAME}>{ownName}</span>
      </Button>
      <Menu
        anchorEl={anchor}
        open={anchor !== null}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
        onClose={() => setAnchor(null)}
      >
        {keyboards.map((each) => {
          const { id, name, label } = each;
          const file = each.status === 'ready' ? each.file : undefined;
          const detail = file
            ? t(file.isUnsaved ? 'editor:unsavedFile' : 'editor:title')
            : [label?.name && name, t(`status.${each.status}`), id].filter(Boolean).join(' · ');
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
              <TwoLines label={file?.name ?? shownName(each, keyboards)} detail={detail} />
            </MenuItem>
          );
        })}
        {kind === 'webhid' && item('authorize', PlusIcon, t('authorizeNew'), authorizeDevice)}
        {item('open', FolderOpenIcon, t('editor:open'), chooseFiles)}
        <Divider />
        {isKeyboard && item('names', TagIcon, t('keyboard-names:menu'), () => setDialog('names'))}
        {keyboard.status === 'ready' &&
          keyboard.layerCount > 1 &&
          item('systems', LaptopIcon, t('systems:menu'), () => setDialog('systems'))}
        {isKeyboard &&
          item(
            'definition',
            FileIcon,
            source ? t('definitionFrom', { source }) : t('definition'),
            () => setDialog('definition'),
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
          item(
            'stop',
            XIcon,
            plugged === 'demo' ? t('stopDemo') : t('design:unplug'),
            async () =>
              (await run('demo.stop', { keyboard: keyboard.id })) && leaveKeyboard(keyboard.id),
          )}
        {unpluggedDemos.length > 0 && <Divider />}
        {unpluggedDemos.map(({ id, name }) =>
          item(id, PlusIcon, t('startDemo', { name }), () => startDemo(id)),
        )}
      </Menu>
      {dialog && (
        <Boundary fallback={null}>
          {dialog === 'definition' && <DefinitionDialog keyboard={keyboard} onClose={onClose} />}
          {dialog === 'names' && <NamesDialog onClose={onClose} />}
          {dialog === 'systems' && keyboard.status === 'ready' && (
            <SystemsDialog keyboard={keyboard} onClose={onClose} />
          )}
        </Boundary>
      )}
    </>
  );
}
