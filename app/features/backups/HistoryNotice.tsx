import { lazy, type ReactNode, Suspense } from 'react';
import type { PaneProps } from '../configure/pane';

const Offers = lazy(() => import('./Offers'));

/** Loads the offers' code only when there is one to make. */
export function HistoryNotice({ keyboard }: PaneProps): ReactNode {
  const { interruptedLoad, recovery, macros, holdsMacros } = keyboard.history ?? {};
  const asksAboutMacros = macros === 'unasked' && holdsMacros;
  if (interruptedLoad === undefined && !recovery && !asksAboutMacros) return null;
  return (
    <Suspense>
      <Offers keyboard={keyboard} />
    </Suspense>
  );
}
