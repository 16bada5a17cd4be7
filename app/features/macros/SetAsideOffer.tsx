import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { onFirstClick } from '../../ui/second-click';
import { restoreDraft, type Draft, dropDraft } from './drafts';

export function SetAsideOffer({ draft, disabled }: { draft: Draft; disabled: boolean }): ReactNode {
  const { t } = useTranslation('macros');
  // The second click of a double click would hit the offer of the next older edit.
  const discard = onFirstClick(() => dropDraft(draft));
  const actions = (
    <>
      <Button size="small" disabled={disabled} onClick={() => restoreDraft(draft)}>
        {t('restore')}
      </Button>
      <Button size="small" disabled={disabled} onClick={discard}>
        {t('discard')}
      </Button>
    </>
  );
  return (
    <Alert severity="info" action={actions}>
      {t('setAside')}
    </Alert>
  );
}
