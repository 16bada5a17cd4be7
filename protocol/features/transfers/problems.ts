import { defineProblems } from '../../problem';

export const transferProblems = defineProblems('sending', {
  'transfer-running': 'A transfer to {{name}} is under way. Wait for it to end, or cancel it.',
  'flash-running': '{{name}} is being flashed. Try again when the flash has ended.',
  'transfer-empty': 'The file is empty. Choose another, or download it again.',
  'transfer-too-large': 'The file is larger than the limit of {{limitMb}} MB.',
  'upload-broken': 'The file did not arrive whole, so nothing was sent. Try again.',
  'takes-no-lights': '{{name}} has no light matrix in its device config.',
  'takes-no-screen': '{{name}} has no screen in its device config.',
  'takes-no-firmware': '{{name}} takes no firmware over serial, says its device config.',
  'no-serial-port':
    'Found no serial port of {{name}}. Connect it by cable; in a browser, also allow its port when asked.',
  'no-boot-device':
    'Found no serial port of a boot device. Put the keyboard or receiver into boot mode, and connect it by cable.',
  'no-web-serial':
    'This browser has no serial port access. Use Chrome or Edge, or start the Keywright desktop app.',
  'port-gone': 'That serial port is no longer there. Choose one again.',
  'port-unclear': 'Keywright cannot tell which serial port is meant. Choose one: {{ports}}',
  'port-in-use':
    'That port belongs to {{name}}, which is running. Flash it from its Firmware pane, which takes a snapshot first.',
});
