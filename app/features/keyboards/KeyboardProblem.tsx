import Button from '@mui/material/Button';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PendingKeyboard } from '../../../protocol/contract/state';
import { formatUsbIds } from '../../../protocol/usb-id';
import { run } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { Boundary } from '../../ui/Boundary';
import { Message } from '../../ui/Message';
import { AccessAdvice } from './AccessAdvice';

const FindDefinition = lazy(() => import('../definitions/FindDefinition'));
const UnlockKeys = lazy(() => import('../lock/UnlockKeys'));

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
      {problem && status !== 'needs-definition' && <p>{problemText(problem)}</p>}
      <AccessAdvice keyboard={keyboard} />
      {status === 'needs-definition' && (
        <Boundary>
          <FindDefinition keyboard={keyboard} />
        </Boundary>
      )}
      {keyboard.lock ? (
        <Boundary>
          <UnlockKeys keyboard={keyboard} />
        </Boundary>
      ) : (
        <Button onClick={() => void run('keyboards.reconnect', { keyboard: id })}>
          {t('common:tryAgain')}
        </Button>
      )}
    </Message>
  );
}
