import { defineProblems } from '../../problem';

export const actuationProblems = defineProblems('actuation', {
  'rt-zero':
    'With a rapid trigger travel of 0 mm, a key would press and release by itself. Set both travels to 0.01 mm or more.',
  'dks-down-order':
    'Bottom out ({{deep}} mm) must be at least as deep as Press ({{shallow}} mm). Change one of the two.',
  'dks-up-order':
    'Lift ({{deep}} mm) must be at least as deep as Release ({{shallow}} mm). Change one of the two.',
  'actuation-not-kept': 'The keyboard did not keep the new actuation values. Its own are shown.',
  'travel-taken': 'Another page is now watching the key travel of {{name}}.',
  'preset-name': 'Give the preset a name of 1 to 60 characters.',
  'preset-exists': 'There is a preset "{{name}}" already. Delete it, or choose another name.',
  'no-such-preset': 'There is no preset "{{name}}" for this keyboard.',
});
