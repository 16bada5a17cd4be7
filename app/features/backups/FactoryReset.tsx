import Button from '@mui/material/Button';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call, useConnection } from '../../connection/store';
import { Question } from '../../ui/Question';
import { attempt, showToast } from '../../ui/toasts';
import type { PaneProps } from '../../workbench/pane';
import { useRiskQuestion } from './use-risk-question';
import { selectSnapshot } from './use-snapshots';

export function FactoryReset({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('saving');
  const isAllowed = useConnection(({ hub }) => hub?.allows.includes('destructive'));
  const [isAsking, setAsking] = useState(false);
  const isResetting = useRef(false);
  const [askFirst, riskQuestion] = useRiskQuestion();
  const { id, name, capabilities } = keyboard;

  async function reset(force?: boolean): Promise<void> {
    if (isResetting.current) return;
    isResetting.current = true;
    const result = await call('layout.reset', { keyboard: id, force })
      .catch(askFirst(() => attempt(() => reset(true))))
      .finally(() => (isResetting.current = false));
    if (!result) return;
    if (result.changeCount === 0) return showToast({ severity: 'info', text: t('factory.same') });
    selectSnapshot(result.snapshotId);
    showToast({ severity: 'success', text: t('factory.done') });
  }

  if (!isAllowed) return null;
  const sentences = [
    capabilities.encoders ? t('factory.keysAndKnobs') : t('factory.keys'),
    ...(capabilities.entries ? [t('factory.entries')] : []),
    t('factory.stays'),
  ];
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {t('factory.button')}
      </Button>
      {isAsking && (
        <Question
          text={t('factory.question', { replace: { name } })}
          detail={sentences.join(' ')}
          action={t('factory.reset')}
          onConfirm={() => void attempt(() => reset())}
          onClose={() => setAsking(false)}
        />
      )}
      {riskQuestion}
    </>
  );
}
