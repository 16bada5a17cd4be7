import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import FormControlLabel from '@mui/material/FormControlLabel';
import { type ReactNode, useId } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';

export const ACTIONS = ['resetEeprom', 'jumpToBootloader', 'clearMacros'] as const;
export type Action = (typeof ACTIONS)[number];

interface ConfirmActionProps {
  readonly keyboard: ReadyKeyboard;
  readonly action: Action;
  /**
   * `macros` is set only when snapshots leave macros out. It says whether the user chose to `store`
   * them from now on, or to `risk` losing them.
   */
  readonly onConfirm: (macros?: 'store' | 'risk') => void;
  readonly onClose: () => void;
}

export function ConfirmAction(props: ConfirmActionProps): ReactNode {
  const { keyboard, action, onConfirm, onClose } = props;
  const { name, history, macros } = keyboard;
  const { t } = useTranslation('debug');
  const id = useId();
  const { control, handleSubmit } = useForm({ defaultValues: { storesMacros: false } });
  const { field } = useController({ control, name: 'storesMacros' });
  const hasMacros =
    macros?.status === 'ready' && macros.value.macros.some(({ sizeBytes }) => sizeBytes > 0);
  const isAtRisk = hasMacros && history?.macros === 'omit';
  const submit = handleSubmit(({ storesMacros }) =>
    onConfirm(isAtRisk ? (storesMacros ? 'store' : 'risk') : undefined),
  );
  return (
    <Dialog open onClose={onClose} aria-labelledby={id} aria-describedby={`${id}-text`}>
      <form onSubmit={(event) => void submit(event)}>
        <DialogTitle id={id}>{t(`${action}.question`, { name })}</DialogTitle>
        <DialogContent id={`${id}-text`}>
          {t(`${action}.hint`)} {history ? t('snapshot') : t('noSnapshot')}
          {isAtRisk && (
            <Alert severity="warning" role="note" sx={{ mt: 2 }}>
              {t('macrosLeftOut')}
              <FormControlLabel
                label={t('storeMacros')}
                control={<Checkbox checked={field.value} onChange={field.onChange} />}
              />
            </Alert>
          )}
        </DialogContent>
        <DialogActions>
          <Button autoFocus onClick={onClose}>
            {t('common:cancel')}
          </Button>
          <Button type="submit" variant="contained">
            {t(`${action}.button`)}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
