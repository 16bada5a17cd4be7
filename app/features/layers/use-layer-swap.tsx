import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call, run } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { Question } from '../../ui/Question';
import { attempt } from '../../ui/toasts';

/** Resolves to whether the layers were swapped. */
type Swap = (layer: number, other: number) => Promise<boolean>;

/** A swap that would leave keys out of reach is asked about first. The question is to be rendered. */
export function useLayerSwap(keyboard: string): [Swap, ReactNode] {
  const { t } = useTranslation('layers');
  const problemText = useProblemText();
  const [asked, setAsked] = useState<{ detail: string; answer: (isYes: boolean) => void }>();
  // The second half of a double click would swap the layers back.
  const isBusy = useRef(false);

  const swap: Swap = async (layer, other) => {
    if (isBusy.current) return false;
    isBusy.current = true;
    const input = { keyboard, layer, other };
    let isSwapped = false;
    await attempt(async () => {
      const detail = (await call('layers.checkSwap', input)).warnings.map(problemText).join(' ');
      const isWanted = !detail || (await new Promise((answer) => setAsked({ detail, answer })));
      setAsked(undefined);
      if (isWanted) isSwapped = await run('layers.swap', input);
    });
    isBusy.current = false;
    return isSwapped;
  };

  const question = asked && (
    <Question
      text={t('swapQuestion')}
      detail={asked.detail}
      action={t('swapAnyway')}
      onConfirm={() => asked.answer(true)}
      // The question closes just before it confirms, and the first answer counts.
      onClose={() => queueMicrotask(() => asked.answer(false))}
    />
  );
  return [swap, question];
}
