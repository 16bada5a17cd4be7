import { defineProblems } from '../../problem';

export const xzProblems = defineProblems('xz', {
  damaged: 'Its packed data is damaged.',
  unsupported: 'It is packed in a way that Keywright cannot unpack.',
  'too-large': 'It is larger than the limit of {{limitMb}} MB.',
});
