import { useState } from 'react';
import { type Problem, toProblem } from '../../../protocol/problem';

export interface Done {
  readonly text: string;
  readonly notes?: readonly Problem[];
  /**
   * The message goes away once this returns false. Without it, the message stays until the next
   * task.
   */
  readonly isStillTrue?: () => boolean;
}

export type TaskState =
  | { readonly status: 'idle' | 'busy' }
  | ({ readonly status: 'done' } & Done)
  | { readonly status: 'failed'; readonly problem: Problem };

export type StartTask = (work: () => Promise<Done | undefined>) => void;

/** Runs one thing at a time for a pane. Starting one clears the last one's message. */
export function useTask(): [TaskState, StartTask] {
  const [state, setState] = useState<TaskState>({ status: 'idle' });
  if (state.status === 'done' && state.isStillTrue?.() === false) setState({ status: 'idle' });
  const start: StartTask = (work) => {
    if (state.status === 'busy') return;
    setState({ status: 'busy' });
    work().then(
      (done) => setState(done ? { status: 'done', ...done } : { status: 'idle' }),
      (error: unknown) => setState({ status: 'failed', problem: toProblem(error) }),
    );
  };
  return [state, start];
}
