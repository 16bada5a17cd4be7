import type { Problem } from '../../problem';

/** Whether `riskyKeys` made this note. */
export const isRiskyKey = (note: Problem): boolean =>
  (note.cause ?? note).code.startsWith('risky-');
