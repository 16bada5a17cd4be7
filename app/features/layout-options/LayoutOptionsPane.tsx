import type { ReactNode } from 'react';
import { run } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Rows } from '../../ui/Rows';
import type { PaneProps } from '../../workbench/pane';
import { LayoutOptionRows } from './LayoutOptionRows';

export default function LayoutOptionsPane({ keyboard }: PaneProps): ReactNode {
  const { id, definition, layoutOptions } = keyboard;
  return (
    <Rows>
      {layoutOptions?.status === 'failed' && <ProblemAlert problem={layoutOptions.problem} />}
      {layoutOptions?.status === 'ready' && (
        <LayoutOptionRows
          labels={definition.definition.layouts.labels ?? []}
          choices={layoutOptions.value}
          onChange={(option, choice) =>
            void run('layoutOptions.set', { keyboard: id, option, choice })
          }
        />
      )}
    </Rows>
  );
}
