import Divider from '@mui/material/Divider';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import MoveIcon from 'lucide-react/icons/arrow-right-left';
import BookCopyIcon from 'lucide-react/icons/book-copy';
import CheckIcon from 'lucide-react/icons/check';
import HistoryIcon from 'lucide-react/icons/history';
import PlusIcon from 'lucide-react/icons/plus';
import SaveIcon from 'lucide-react/icons/save';
import SettingsIcon from 'lucide-react/icons/settings-2';
import UndoIcon from 'lucide-react/icons/undo-2';
import type { LucideIcon } from 'lucide-react/types';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProfileEntry } from '../../../protocol/features/backups/history/stored-profiles';
import type { ProfilesState } from '../../../protocol/features/profiles/state';
import { call } from '../../connection/store';
import { Icon } from '../../ui/Icon';
import { showUnlessDisconnected } from '../../ui/toasts';
import { TwoLines } from '../../ui/TwoLines';
import { useTimeText } from '../../ui/use-time-text';
import type { PaneProps } from '../../workbench/pane';
import { ManageDialog } from './ManageDialog';
import { NewProfileDialog } from './NewProfileDialog';
import { ProfileButtons, useChangeText } from './ProfileButtons';
import styles from './Profiles.module.css';
import { useProfileActions } from './use-profile-actions';

interface ProfilesProps extends PaneProps {
  readonly profiles: ProfilesState;
  readonly anchor: HTMLElement | null;
  readonly setAnchor: (anchor: HTMLElement | null) => void;
}

/** The buttons of a keyboard's profiles, their menu, and the dialogs behind it. */
export default function Profiles({
  keyboard,
  profiles,
  anchor,
  setAnchor,
}: ProfilesProps): ReactNode {
  const { t } = useTranslation('profiles');
  const [dialog, setDialog] = useState<'new' | 'manage'>();
  const actions = useProfileActions(keyboard);
  const { all, activeId, changeCount, setAside } = profiles;
  const changeText = useChangeText(changeCount);
  const own = all.filter(({ model }) => model === keyboard.model);
  const foreign = all.filter((entry) => !own.includes(entry));
  const active = all.find(({ id }) => id === activeId);
  const timeText = useTimeText();

  // Under WebHID, another tab has a hub of its own, and may have changed the list.
  useEffect(() => {
    if (anchor) call('profiles.list', {}).catch(showUnlessDisconnected);
  }, [anchor]);

  // A menu that is fading out still takes clicks.
  const choose = (act: () => void) => (): void => {
    if (anchor) act();
    setAnchor(null);
  };
  const item = (icon: LucideIcon, label: string, act: () => void, detail = ''): ReactNode => (
    <MenuItem key={label + detail} className={styles.item} onClick={choose(act)}>
      <Icon icon={icon} />
      <TwoLines label={label} detail={detail} />
    </MenuItem>
  );
  const detailOf = ({ id, markedAt }: ProfileEntry): string =>
    [id === activeId && (changeText ?? t('inUse')), markedAt && t('myLayout')]
      .filter(Boolean)
      .join(' · ');
  const asideText = (profileId: string | undefined): string => {
    const name = all.find(({ id }) => id === profileId)?.name;
    return name ? t('bringBack', { replace: { name } }) : t('bringBackLayout');
  };
  const replace = { name: active?.name };

  return (
    <>
      <ProfileButtons
        {...{ own, active, changeText }}
        isBusy={actions.isBusy}
        onSwitch={actions.switchTo}
        onOpenMenu={setAnchor}
      />
      <Menu
        anchorEl={anchor}
        open={anchor !== null}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
        slotProps={{ list: { 'aria-label': t('title') } }}
        onClose={() => setAnchor(null)}
      >
        {own.map((entry) => (
          <MenuItem
            key={entry.id}
            role="menuitemradio"
            aria-checked={entry === active}
            selected={entry === active}
            className={styles.item}
            onClick={choose(() => entry !== active && actions.switchTo(entry))}
          >
            <Icon icon={entry === active ? CheckIcon : BookCopyIcon} />
            <TwoLines label={entry.name} detail={detailOf(entry)} />
          </MenuItem>
        ))}
        {own[0] && <Divider />}
        {active &&
          changeCount !== 0 && [
            item(SaveIcon, t('update', { replace }), () => actions.update(active.name)),
            item(UndoIcon, t('revert', { replace }), () => actions.switchTo(active)),
          ]}
        {setAside.map(({ snapshotId, profileId, takenAt }) =>
          item(
            HistoryIcon,
            asideText(profileId),
            () => actions.bringBack(snapshotId),
            timeText(takenAt),
          ),
        )}
        {foreign.map((entry) => (
          <MenuItem
            key={entry.id}
            className={styles.item}
            onClick={choose(() => actions.switchTo(entry))}
          >
            <Icon icon={MoveIcon} />
            <TwoLines
              label={t('moveHere', { replace: { name: entry.name } })}
              detail={[entry.keyboardName, detailOf(entry)].filter(Boolean).join(' · ')}
            />
          </MenuItem>
        ))}
        {item(PlusIcon, t('new'), () => setDialog('new'), own[0] ? '' : t('newHint'))}
        {all[0] && item(SettingsIcon, t('manage'), () => setDialog('manage'))}
      </Menu>
      {dialog === 'new' && (
        <NewProfileDialog
          {...{ keyboard, own }}
          onSaved={actions.tellSaved}
          onReplace={actions.update}
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === 'manage' && (
        <ManageDialog {...{ keyboard, all }} onClose={() => setDialog(undefined)} />
      )}
      {actions.dialog}
    </>
  );
}
