import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import BookCopyIcon from 'lucide-react/icons/book-copy';
import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Boundary } from '../../ui/Boundary';
import { Icon } from '../../ui/Icon';
import type { PaneProps } from '../../workbench/pane';

const Profiles = lazy(() => import('./Profiles'));
const MyLayoutOffer = lazy(() => import('./MyLayoutOffer'));

/** It is on the first page, so all else loads once there is a profile, or the menu is opened. */
export function ProfileBadge({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('profiles');
  // Undefined until the menu is first opened.
  const [anchor, setAnchor] = useState<HTMLElement | null>();
  const { profiles } = keyboard;
  if (!profiles) return null;
  return (
    <>
      {(anchor !== undefined || profiles.all[0]) && (
        <Boundary fallback={null}>
          <Profiles {...{ keyboard, profiles, setAnchor }} anchor={anchor ?? null} />
        </Boundary>
      )}
      <Tooltip title={t('title')}>
        <IconButton aria-haspopup="menu" onClick={(event) => setAnchor(event.currentTarget)}>
          <Icon icon={BookCopyIcon} />
        </IconButton>
      </Tooltip>
    </>
  );
}

export function MyLayoutNotice({ keyboard }: PaneProps): ReactNode {
  if (!keyboard.profiles?.offeredId) return null;
  return (
    <Boundary fallback={null}>
      <MyLayoutOffer keyboard={keyboard} />
    </Boundary>
  );
}
