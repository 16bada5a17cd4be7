import type { Problem } from '../../../problem';

/** Whether a load was refused, outright or until the user insists, as being for another keyboard. */
export const isForOtherKeyboard = (problem: Problem | undefined): boolean =>
  ['cannot-import', 'other-keyboard', 'other-matrix'].includes(problem?.code ?? '');
