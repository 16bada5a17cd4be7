import type { Problem } from '../../../problem';

/** Whether a note says that a file which loads may be another keyboard's all the same. */
export const doubtsKeyboard = ({ code }: Problem): boolean =>
  ['other-name', 'vil-unchecked'].includes(code);

/** Whether a load was refused, outright or until the user insists, as being for another keyboard. */
export const isForOtherKeyboard = (problem: Problem | undefined): boolean =>
  ['cannot-import', 'other-keyboard', 'other-matrix'].includes(problem?.code ?? '');
