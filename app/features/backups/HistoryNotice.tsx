import { lazy, type ReactNode } from 'react';
import { demoKindOf } from '../../../protocol/virtual/serial-numbers';
import { Boundary } from '../../ui/Boundary';
import { useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import type { OfferKind } from './Offers';

const Offers = lazy(() => import('./Offers'));

/**
 * Chooses the most urgent of the history's offers for this keyboard, since only one is shown at a
 * time.
 */
function kindOf({ keyboard }: PaneProps, paneId: string | undefined): OfferKind | undefined {
  const { history, menus = [] } = keyboard;
  if (history?.interruptedLoad !== undefined) return 'interrupted';
  if (history?.looksWiped) return 'wiped';
  // The notice is shown once for all keyboards, so it is saved for a real one and not spent on a
  // demo.
  if (history?.macroNoticeDue.includes('page') && !demoKindOf(keyboard)) return 'macros';
  if (history?.recovery) return 'changed';
  // Lighting keys change values all day, so this waits until the user looks at them.
  const isAtLighting = paneId === 'history' || menus.some(({ id }) => id === paneId);
  return history?.beforeLightingChange && isAtLighting ? 'lighting' : undefined;
}

/** Loads the offers' code only when there is something to say. */
export function HistoryNotice({ keyboard }: PaneProps): ReactNode {
  const kind = useEditing(({ paneId }) => kindOf({ keyboard }, paneId));
  if (!kind && !keyboard.history?.problem) return null;
  return (
    <Boundary fallback={null}>
      <Offers keyboard={keyboard} kind={kind} />
    </Boundary>
  );
}
