import { useEffect, useState } from 'react';
import { type Problem, toProblem } from '../../../protocol/problem';

export type Answer<Value> =
  | { readonly status: 'waiting' }
  | { readonly status: 'ready'; readonly value: Value }
  | { readonly status: 'failed'; readonly problem: Problem };

/** Asks again whenever `ask` or `version` changes, and keeps the last answer meanwhile. */
export function useAnswer<Value>(ask: () => Promise<Value>, version?: unknown): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({ status: 'waiting' });
  useEffect(() => {
    let isCurrent = true;
    ask().then(
      (value) => isCurrent && setAnswer({ status: 'ready', value }),
      (error: unknown) => isCurrent && setAnswer({ status: 'failed', problem: toProblem(error) }),
    );
    return () => void (isCurrent = false);
  }, [ask, version]);
  return answer;
}
