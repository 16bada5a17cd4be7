import Button from '@mui/material/Button';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '../../connection/store';
import { Question } from '../../ui/Question';
import { attempt, showToast } from '../../ui/toasts';
import { useRiskQuestion } from '../backups/use-risk-question';
import { type ControlProps, useControl } from './use-control';

/**
 * A definition does not mark the buttons that destroy something, so they are recognised by their
 * name and label.
 */
const DRASTIC = /reset|erase|clear|wipe|boot|flash|dfu/i;

export function ButtonControl({ keyboard, control, labelId }: ControlProps): ReactNode {
  const { t } = useTranslation('menus');
  const { label } = useControl(keyboard, control);
  const [isAsking, setAsking] = useState(false);
  const [askFirst, riskQuestion] = useRiskQuestion();
  const buttonId = useId();
  const isDrastic = DRASTIC.test(`${control.name} ${control.label}`);

  const press = (force?: boolean): Promise<boolean> =>
    attempt(() => send(force).catch(askFirst(() => press(true))));

  async function send(force?: boolean): Promise<void> {
    await call('menus.press', { keyboard: keyboard.id, control: control.id, force });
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
      {riskQuestion}
      {isAsking && (
        <Question
          text={label}
          detail={t('drastic')}
          action={t('common:confirm')}
          onConfirm={() => void press()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
