import { lazy, type ReactNode } from 'react';
import { create } from 'zustand';
import type { NameKind } from '../../../protocol/layout/names';
import { Boundary } from '../../ui/Boundary';
import { useUnmount } from '../../ui/use-unmount';
import type { PaneProps } from '../../workbench/pane';

const NameDialog = lazy(() => import('./NameDialog'));

const useNaming = create<{ subject?: { kind: NameKind; index: number } }>(() => ({}));

/** Opens the dialog that names a layer or a macro of the shown keyboard. */
export const askName = (kind: NameKind, index: number): void =>
  useNaming.setState({ subject: { kind, index } });

const close = (): void => useNaming.setState({ subject: undefined });

export function Naming({ keyboard }: PaneProps): ReactNode {
  const { subject } = useNaming();
  // What was asked about one keyboard must not name the next one's layer.
  useUnmount(close);
  return (
    subject && (
      <Boundary fallback={null}>
        <NameDialog {...subject} keyboard={keyboard} onClose={close} />
      </Boundary>
    )
  );
}
