import { useEffect, useState } from 'react';
import { type Problem, toProblem } from '../../../protocol/problem';
import { useLatest } from '../../ui/use-latest';

/** Both are absent while the hub has not answered. */
export interface Asked<Value> {
  readonly value?: Value;
  readonly problem?: Problem;
}

/** Asks whenever `question` changes. The answer to an earlier question is never shown. */
export function useCall<Value>(question: string, ask: () => Promise<Value>): Asked<Value> {
  const [answer, setAnswer] = useState<Asked<Value> & { question?: string }>({});
  const latest = useLatest(ask);
  useEffect(() => {
    let isCurrent = true;
    latest.current().then(
      (value) => isCurrent && setAnswer({ question, value }),
      (error: unknown) => isCurrent && setAnswer({ question, problem: toProblem(error) }),
    );
    return () => void (isCurrent = false);
  }, [question, latest]);
  return answer.question === question ? answer : {};
}
