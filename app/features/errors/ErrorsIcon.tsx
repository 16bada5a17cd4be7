import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import { NavLink } from '@remix-run/react';
import WarningIcon from 'lucide-react/icons/triangle-exclamation-point';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon';
import { useErrors } from './use-errors';

const STYLE = {
  gap: '5px',
  mr: 1,
  px: 1.25,
  py: 0.5,
  borderRadius: 99,
  fontSize: 13,
  fontWeight: 600,
  '& svg': { color: 'warning.main' },
  '&[aria-current]': { background: 'var(--accent-wash)' },
};

/** A link to the Errors page, shown while there are errors. */
export function ErrorsIcon(): ReactNode {
  const { t } = useTranslation('errors');
  const total = useErrors().length;
  if (total === 0) return null;
  return (
    <Tooltip title={t('total', { total })}>
      <IconButton component={NavLink} to="/errors" sx={STYLE}>
        <Icon icon={WarningIcon} />
        {total}
      </IconButton>
    </Tooltip>
  );
}
