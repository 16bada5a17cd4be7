import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Question } from '../../ui/Question';

export interface SwapQuestionProps {
  /** What would work differently after the swap. */
  readonly detail: string;
  /** Only its first call counts. */
  readonly answer: (isYes: boolean) => void;
}

export default function SwapQuestion({ detail, answer }: SwapQuestionProps): ReactNode {
  const { t } = useTranslation('layers');
  return (
    <Question
      text={t('swapQuestion')}
      detail={detail}
      action={t('swapAnyway')}
      onConfirm={() => answer(true)}
      // A question closes just before it confirms, so the no has to wait its turn.
      onClose={() => queueMicrotask(() => answer(false))}
    />
  );
}
