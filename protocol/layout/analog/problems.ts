import { defineProblems } from '../../problem';

export const profileProblems = defineProblems('actuation', {
  'travel-unfit':
    'This keyboard takes travels from {{minMm}} to {{maxMm}} mm in steps of {{stepMm}} mm, so it cannot hold {{travel}} mm.',
  'analog-name-long':
    'The keyboard has room for a name of {{limit}} bytes, and this one has {{size}}. An accented letter takes 2, and a Chinese, Japanese or Korean character 3.',
  'analog-name-text': 'The name of an analog profile must be one line of ordinary text.',
  'no-analog-profile': 'There is no analog profile {{number}}: the keyboard has {{count}}.',
  'pair-same-key': 'A pair needs two different keys.',
  'pairs-full': 'All {{count}} pairs of opposite keys are used. Remove one first.',
  'at-analog-profile': 'Analog profile {{number}}:',
  'at-analog-key': 'Analog profile {{number}}, key {{row}},{{col}}:',
  'at-analog-pair': 'Analog profile {{number}}, opposite keys {{slot}}:',
  'analog-no-place': 'This keyboard has no key in that place.',
  'analog-left-out': 'Left out: the analog profiles, which this keyboard does not have.',
  'analog-other-matrix':
    'Left out: the analog profiles, since they are for a keyboard with other rows and columns.',
  'analog-other-kind':
    'Left out: the actuation values. One of the two keyboards keeps them in analog profiles and the other does not, so they have other steps and meanings.',
});

/** What analog profiles are put in words with. The page translates these as it does any problem. */
export const analogPhrases = defineProblems('actuation', {
  'say-comma': ', ',
  'say-active': 'Active analog profile',
  'say-name': 'Analog profile {{number}}, name',
  'say-global': 'Analog profile {{number}}, global values',
  'say-travels': 'Analog profile {{number}}, {{key}}',
  'say-role': 'Analog profile {{number}}, what {{key}} does',
  'say-pair': 'Analog profile {{number}}, opposite keys {{slot}}',
  'say-key': 'key {{row}},{{col}}',
  'say-unnamed': 'no name',
  'say-inherits': 'global values',
  'say-ap': 'actuation point {{travel}} mm',
  'say-rt1': 'press travel {{travel}} mm',
  'say-rt2': 'release travel {{travel}} mm',
  'say-rapid': 'rapid trigger on',
  'say-fixed': 'rapid trigger off',
  'say-plain': 'ordinary key',
  'say-toggle': 'toggle key',
  'say-gamepad': 'gamepad control {{control}}',
  'say-dks': 'dynamic keystroke at {{travels}} mm: {{actions}}',
  'say-down': 'down',
  'say-up': 'up',
  'say-tap': 'tap',
  'say-no-pair': 'none',
  'say-keys': '{{first}} and {{second}}: {{rule}}',
  'rule-last': 'the last pressed wins',
  'rule-deeper': 'the deeper one wins',
  'rule-deeperOrBoth': 'the deeper one wins, both at the bottom',
  'rule-first': '{{first}} always wins',
  'rule-second': '{{second}} always wins',
  'rule-neither': 'neither counts',
});
