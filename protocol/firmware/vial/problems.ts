import { defineProblems } from '../../problem';

export const vialProblems = defineProblems('vial', {
  'unclear-firmware':
    'Could not tell whether this keyboard runs VIA or Vial firmware. Close other programs that use it.',
  'unclear-reply':
    'This keyboard gave different answers to the same question. Close other programs that use it.',
  'not-reported':
    'The keyboard did not report what it holds. Close other programs that use it, and plug it in again.',
});
