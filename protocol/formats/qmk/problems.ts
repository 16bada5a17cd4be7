import { defineProblems } from '../../problem';

export const qmkProblems = defineProblems('qmk', {
  'not-qmk-data': "{{file}} is not QMK's keyboard data ({{detail}}).",
  'no-such-layout': 'QMK has no layout {{layout}} for {{folder}}. It has {{layouts}}.',
});
