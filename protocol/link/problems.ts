import { defineProblems } from '../problem';

export const linkProblems = defineProblems('link', {
  'no-permission':
    'No permission to open {{name}}. Run "keywright doctor" for the cure; on Linux it is a udev rule. Keywright connects as soon as access is granted.',
  'device-busy':
    '{{name}} is in use by another Keywright window or process. Close that one, and the keyboard connects here.',
  'open-failed': 'Could not open {{name}}: {{detail}}. Unplug it and plug it in again.',
  'send-failed': 'Could not send to the keyboard: {{detail}}. Check the cable, then try again.',
  unplugged: 'The keyboard was unplugged. Plug it in again.',
  'not-answering':
    'The keyboard is not answering. If it is wireless, press a key to wake it; otherwise check the cable.',
  'not-handled': "This keyboard's firmware lacks the feature ({{command}}).",
  'incorrect-response':
    'Receiving incorrect response for command {{command}}: sent {{request}}, received {{reply}}. It was skipped; another program may be using the keyboard.',
});
