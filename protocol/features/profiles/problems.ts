import { defineProblems } from '../../problem';

export const profileProblems = defineProblems('profiles', {
  'profile-name-empty': 'A profile needs a name.',
  'profile-name-long': "A profile's name can have up to {{limit}} characters.",
  'profile-name-control': "A profile's name cannot hold control characters.",
  'profile-exists': '{{keyboard}} has a profile "{{name}}" already.',
  'no-such-profile': 'There is no profile "{{name}}". It may have been renamed or deleted.',
  'profile-ambiguous':
    'Several keyboards have a profile "{{name}}". Name one by its id: {{choices}}.',
  'too-many-profiles': 'Keywright keeps up to {{limit}} profiles. Delete one first.',
  'profile-of-other-model':
    'The profile "{{name}}" was made on {{source}}. It can be moved to {{keyboard}}, key by key.',
  'profile-over-wiped':
    '{{keyboard}} looks wiped or holds half a layout, and that would replace the profile "{{name}}".',
  'profile-without-macros':
    'The profile holds no macros, since history is set not to store them. Switching leaves the macros on the keyboard as they are.',
  'profile-without-private':
    'The profile does not hold the private macros {{slots}}. Switching leaves them as they are.',
});
