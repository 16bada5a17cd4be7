import type { Problem } from '../../protocol/problem';

const ADVICE: Readonly<Record<string, string>> = {
  'keyboard-locked': 'Run "keywright unlock", and then this command again.',
  'keyboard-unlocking': 'Run "keywright unlock", which names the keys and finishes the unlock.',
};

/** What to do where a keyboard's lock is the problem, or its cause. */
export function lockAdvice(problem: Problem | undefined): string[] {
  if (!problem) return [];
  const advice = ADVICE[problem.code];
  return advice ? [advice] : lockAdvice(problem.cause);
}
