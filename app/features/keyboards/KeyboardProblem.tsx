import Button from '@mui/material/Button';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PendingKeyboard } from '../../../protocol/contract/state';
import { udevCommands } from '../../../protocol/link/udev';
import { formatUsbIds } from '../../../protocol/usb-id';
import { run } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { Boundary } from '../../ui/Boundary';
import { Message } from '../../ui/Message';

const DefinitionDrop = lazy(() => import('../definitions/DefinitionDrop'));

/** A keyboard that was found but cannot be edited: why, and what to do. */
export function KeyboardProblem({ keyboard }: { keyboard: PendingKeyboard }): ReactNode {
  const { t } = useTranslation('devices');
  const problemText = useProblemText();
  const { id, name, status, problem } = keyboard;
  return (
    <Message title={t(`status.${status}`)} mood={status === 'not-answering' ? 'asleep' : 'puzzled'}>
      <div>
        {name} · <code>{formatUsbIds(keyboard)}</code>
      </div>
      {problem && <p>{problemText(problem)}</p>}
      {status === 'no-permission' && (
        <>
          <p>{t('udevHint')}</p>
          <pre>{udevCommands([formatUsbIds(keyboard)]).join('\n')}</pre>
        </>
      )}
      {status === 'needs-definition' && (
        <Boundary>
          <DefinitionDrop keyboardId={id} />
        </Boundary>
      )}
      <Button onClick={() => void run('keyboards.reconnect', { keyboard: id })}>
        {t('common:tryAgain')}
      </Button>
    </Message>
  );
}
