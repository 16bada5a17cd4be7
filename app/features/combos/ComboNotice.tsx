import { lazy, type ReactNode } from 'react';
import { Boundary } from '../../ui/Boundary';
import type { PaneProps } from '../../workbench/pane';

const BrokenCombos = lazy(() => import('./BrokenCombos'));

/** Loads the warning's code only when a remap has broken a combo. */
export function ComboNotice({ keyboard }: PaneProps): ReactNode {
  if (!keyboard.brokenCombos) return null;
  return (
    <Boundary fallback={null}>
      <BrokenCombos keyboard={keyboard} />
    </Boundary>
  );
}
