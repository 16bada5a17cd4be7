// The first page holds only these stand-ins, and loads the editor's code behind them.
import { lazy, type ReactNode } from 'react';
import { Boundary } from '../../ui/Boundary';
import type { PaneProps } from '../../workbench/pane';

const Host = lazy(() => import('./EditorHost'));
const Files = lazy(async () => ({ default: (await import('./EditorHost')).OpenFiles }));
const Bar = lazy(() => import('./FileBar'));

const quietly = (part: ReactNode): ReactNode => <Boundary fallback={null}>{part}</Boundary>;

export const EditorHost = (): ReactNode => quietly(<Host />);

export const OpenFiles = (): ReactNode => quietly(<Files />);

export const FileBar = ({ keyboard }: PaneProps): ReactNode =>
  keyboard.file && quietly(<Bar keyboard={keyboard} file={keyboard.file} />);
