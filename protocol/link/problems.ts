import { defineProblems } from '../problem';

export const linkProblems = defineProblems('link', {
  'no-permission':
    'No permission to open {{name}}. Run "keywright doctor" for the cure. Keywright connects as soon as access is granted.',
  'device-busy':
    '{{name}} is in use by another Keywright window or process. Close that one, and the keyboard connects here.',
  'device-held':
    "{{name}} is in use by another program, such as its maker's app or lighting software. Close that program, and the keyboard connects here.",
  'browser-denied':
    'The browser could not open {{name}}. Most likely it lacks permission, though the keyboard could also be in use by another program. Keywright connects as soon as it can.',
  'browser-refused':
    "The browser could not open {{name}}. It may be in use by another program, such as its maker's app or lighting software. Close that program, and the keyboard connects here.",
  'open-failed': 'Could not open {{name}}: {{detail}}. Unplug it and plug it in again.',
  'send-failed': 'Could not send to the keyboard: {{detail}}. Check the cable, then try again.',
  unplugged: 'The keyboard was unplugged. Plug it in again.',
  'not-answering':
    'The keyboard is not answering. If it is wireless, press a key to wake it; otherwise check the cable.',
  'not-handled': "This keyboard's firmware lacks the feature ({{command}}).",
  unconfirmed:
    'The keyboard did not confirm the command ({{command}}), so it may not have been carried out. It was not sent again, since it would act twice.',
  'incorrect-response':
    'Receiving incorrect response for command {{command}}: sent {{request}}, received {{reply}}. It was skipped; another program may be using the keyboard.',
});

export const serialProblems = defineProblems('serial', {
  'serial-no-permission':
    'No permission to open {{port}}. On Linux, add yourself to the group that owns it (dialout or uucp) and log in again.',
  'serial-open-failed':
    'Could not open {{port}}: {{detail}}. Close other programs that use it, or plug the keyboard in again.',
  'serial-unavailable':
    'The serial driver (serialport) did not load: {{detail}}. Run "npm rebuild @serialport/bindings-cpp" in {{folder}}, or install Keywright again.',
  'serial-listing-failed': 'Could not list the serial ports: {{detail}}',
  'serial-lost':
    'The device was unplugged during the transfer. Plug it in, then send the file again.',
  'serial-silent':
    'The device stopped answering. Unplug it, plug it in by cable, then send the file again.',
  'serial-incorrect-response':
    'Receiving incorrect response for command {{command}} on the serial port. It was skipped.',
  'device-refused':
    'Error: 238. The device refused the data. Check that the file is made for it and fits its memory, then try again.',
});

export const consoleProblems = defineProblems('console', {
  'console-none':
    '{{name}} has no debug console. Its firmware must be built with the "console" feature, and the keyboard usually has to be on its cable.',
  'console-not-allowed':
    'The browser shows no debug console for {{name}}. Choose Allow. If the list is empty, the firmware was built without the "console" feature.',
  'console-denied':
    'The debug console of {{name}} may not be opened. It needs a permission of its own, or another program holds it.',
  'console-twins':
    'Several keyboards look just like {{name}}, so their consoles cannot be told apart. Unplug the others.',
  'console-failed':
    'Could not open the debug console of {{name}}: {{detail}}. Close other programs that read it, or plug the keyboard in again.',
});
