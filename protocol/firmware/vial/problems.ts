import { defineProblems } from '../../problem';

export const vialProblems = defineProblems('via', {
  'unclear-firmware':
    'Could not tell whether this keyboard runs VIA or Vial firmware. Close other programs that use it.',
  vial: 'This keyboard runs Vial firmware. Its keys can be remapped; its macros, encoders and other features are not supported.',
});
