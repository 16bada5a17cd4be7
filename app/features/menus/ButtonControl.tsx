import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call, run } from '../../connection/store';
import { showToast } from '../../ui/toasts';
import { type ControlProps, useControl } from './use-control';

/** A definition does not say what a button does, so its words have to. */
const DRASTIC = /reset|erase|clear|wipe|boot|flash|dfu/i;

export function ButtonControl({ keyboard, control, labelId }: ControlProps): ReactNode {
  const { t } = useTranslation('menus');
  const { label } = useControl(keyboard, control);
  const [isAsking, setAsking] = useState(false);
  const buttonId = useId();
  const titleId = useId();
  const isDrastic = DRASTIC.test(`${control.name} ${control.label}`);

  async function press(): Promise<void> {
    setAsking(false);
    if (!(await run('menus.press', { keyboard: keyboard.id, control: control.id }))) return;
    showToast({ severity: 'success', text: t('sent', { label }) });
    // The button may have changed any value. A keyboard that it restarted is read anew anyway.
    await call('menus.refresh', { keyboard: keyboard.id }).catch(() => undefined);
  }

  return (
    <>
      <Button
        id={buttonId}
        variant="outlined"
        aria-labelledby={`${buttonId} ${labelId}`}
        onClick={() => (isDrastic ? setAsking(true) : void press())}
      >
        {t('run')}
      </Button>
      <Dialog open={isAsking} aria-labelledby={titleId} onClose={() => setAsking(false)}>
        <DialogTitle id={titleId}>{label}</DialogTitle>
        <DialogContent>{t('drastic')}</DialogContent>
        <DialogActions>
          <Button autoFocus onClick={() => setAsking(false)}>
            {t('common:cancel')}
          </Button>
          <Button variant="contained" onClick={() => void press()}>
            {t('common:confirm')}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
