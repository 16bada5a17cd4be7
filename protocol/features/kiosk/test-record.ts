import type { Line, Verdict } from '../../diagnosis/diagnose';
import type { Fault } from '../../diagnosis/tally';
import type { FinishedTest } from './finished-test';

/** A line of the list of tests. */
export interface TestRecord extends Omit<FinishedTest, 'keys'> {
  /** Sorts by time. */
  readonly id: string;
  readonly station: string;
  readonly verdict: Verdict;
  readonly failedKeys: readonly { readonly name: string; readonly reason: Fault }[];
  readonly deadLines: readonly Line[];
}
