import { defineProblems } from '../../problem';

export const actuationProblems = defineProblems('actuation', {
  'travel-range': 'A travel must be from 0 to 4 mm, not {{travel}}.',
  'dead-zones':
    'The point at {{ap}} mm lies in a dead zone (top {{dzt}} mm, bottom {{dzb}} mm). Move the point, or make the zone smaller.',
  'rt-zero':
    'With a rapid trigger travel of 0 mm, a key would press and release by itself. Set both travels to 0.01 mm or more.',
  'dks-down-order':
    'Bottom out ({{deep}} mm) must be at least as deep as Press ({{shallow}} mm). Change one of the two.',
  'dks-up-order':
    'Lift ({{deep}} mm) must be at least as deep as Release ({{shallow}} mm). Change one of the two.',
  'no-analog-key': 'This keyboard has no key {{key}}.',
  'dks-shape': 'A dynamic keystroke has four travels, and four actions of four points from 0 to 3.',
  'dks-full': 'All {{count}} dynamic keystroke entries are used. Clear one first.',
  'actuation-not-kept': 'The keyboard did not keep the new actuation values. Its own are shown.',
  'at-dks': 'Dynamic keystroke of key {{row}},{{col}} on layer {{layer}}',
  'actuation-left-out': 'Left out: "actuation", which this keyboard does not offer.',
  'travel-taken': 'Another page is now watching the key travel of {{name}}.',
  'preset-name': 'Give the preset a name of 1 to 60 characters.',
  'preset-exists': 'There is a preset "{{name}}" already. Delete it, or choose another name.',
  'no-such-preset': 'There is no preset "{{name}}" for this keyboard.',
});
