import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run, useConnection } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { onFirstClick } from '../../ui/second-click';

/** Paths have no spaces to break at. */
const BANNER = { borderRadius: 0, py: 0.25, overflowWrap: 'anywhere' };

/**
 * Says that the daemon's database was repaired or replaced, and what was lost, until the user
 * dismisses it.
 */
export function StoreNewsBanners(): ReactNode {
  const { t } = useTranslation('shell');
  const news = useConnection(({ kind, hub }) => (kind === 'lost' ? undefined : hub?.storeNews));
  return news?.map(({ id, problem }) => (
    <ProblemAlert
      key={id}
      problem={problem}
      severity="warning"
      sx={BANNER}
      action={
        <Button
          color="inherit"
          variant="outlined"
          sx={{ whiteSpace: 'nowrap' }}
          onClick={onFirstClick(() => run('store.dismissNews', { id }))}
        >
          {t('dismissNews')}
        </Button>
      }
    />
  ));
}
