import { lazy, type ReactNode } from 'react';
import { Boundary } from '../../ui/Boundary';
import type { PaneProps } from '../../workbench/pane';

const FileBar = lazy(() => import('./FileBar'));

/** Loads the bar's code only when a file is shown. */
export function FileNotice({ keyboard }: PaneProps): ReactNode {
  if (!keyboard.file) return null;
  return (
    <Boundary fallback={null}>
      <FileBar keyboard={keyboard} file={keyboard.file} />
    </Boundary>
  );
}
