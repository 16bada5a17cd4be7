import { lazy, type ReactNode, useRef, useState } from 'react';
import { call, run } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { Boundary } from '../../ui/Boundary';
import { attempt } from '../../ui/toasts';
import type { SwapQuestionProps } from './SwapQuestion';

const SwapQuestion = lazy(() => import('./SwapQuestion'));

/** Resolves to whether the layers were swapped. */
type Swap = (layer: number, other: number) => Promise<boolean>;

/** A swap that would leave keys out of reach is asked about first. The question is to be rendered. */
export function useLayerSwap(keyboard: string): [Swap, ReactNode] {
  const problemText = useProblemText();
  const [asked, setAsked] = useState<SwapQuestionProps>();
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
    <Boundary fallback={null}>
      <SwapQuestion {...asked} />
    </Boundary>
  );
  return [swap, question];
}
