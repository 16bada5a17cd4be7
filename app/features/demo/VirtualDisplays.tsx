import { lazy, type ReactNode } from 'react';
import { Boundary } from '../../ui/Boundary';
import type { PaneProps } from '../../workbench/pane';

const DemoDisplays = lazy(() => import('./DemoDisplays'));

/** Shows a virtual keyboard's screen and lights. A real keyboard needs no such picture. */
export function VirtualDisplays({ keyboard }: PaneProps): ReactNode {
  const { isVirtual, config } = keyboard;
  if (!isVirtual || !(config?.screen ?? config?.matrixLighting)) return null;
  return (
    <Boundary fallback={null}>
      <DemoDisplays keyboard={keyboard} />
    </Boundary>
  );
}
