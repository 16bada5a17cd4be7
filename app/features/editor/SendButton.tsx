import Button from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { withoutFiles } from '../../../protocol/contract/open-file';
import { shownName } from '../../../protocol/contract/shown-name';
import { authorizeDevice } from '../../connection/authorize';
import { call, selectKeyboard, useConnection } from '../../connection/store';
import { attempt } from '../../ui/toasts';
import { TwoLines } from '../../ui/TwoLines';
import { selectPane } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import { offerFile } from '../backups/offered-file';

/** Takes the file to a keyboard's Save + Load, which shows the differences before anything is written. */
export function SendButton({ keyboard, name }: PaneProps & { name: string }): ReactNode {
  const { t } = useTranslation('editor');
  const kind = useConnection((state) => state.kind);
  const targets = withoutFiles(useConnection(({ hub }) => hub?.keyboards));
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  async function sendTo(id: string): Promise<void> {
    setAnchor(null);
    const { text } = await call('layout.save', { keyboard: keyboard.id });
    selectKeyboard(id);
    offerFile(id, new File([text], name));
    selectPane('save-load');
  }

  return (
    <>
      <Button
        variant="outlined"
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t('send')}
      </Button>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        {targets.map((each) => (
          <MenuItem
            key={each.id}
            disabled={each.status !== 'ready'}
            onClick={() => anchor && void attempt(() => sendTo(each.id))}
          >
            <TwoLines
              label={shownName(each, targets)}
              detail={`${t(`devices:status.${each.status}`)} · ${each.id}`}
            />
          </MenuItem>
        ))}
        {kind === 'webhid' && (
          <MenuItem onClick={() => void authorizeDevice().then(() => selectKeyboard(keyboard.id))}>
            {t('devices:authorizeNew')}
          </MenuItem>
        )}
        {kind !== 'webhid' && targets.length === 0 && (
          <MenuItem onClick={() => setAnchor(null)}>
            {kind === 'demo' ? t('devices:plugIn.demo') : t('noKeyboard')}
          </MenuItem>
        )}
      </Menu>
    </>
  );
}
