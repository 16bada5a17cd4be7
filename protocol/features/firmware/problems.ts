import { defineProblems } from '../../problem';

export const firmwareProblems = defineProblems('flashing', {
  'not-uf2':
    "This is not UF2 firmware, whatever its name. Get the .uf2 file from the keyboard's maker.",
  'uf2-cut-off':
    'The firmware file is cut off: it has {{actual}} of {{expected}} bytes. Download it again.',
  'uf2-damaged': 'The firmware file is damaged at block {{block}}. Download it again.',
  'uf2-out-of-order':
    'The blocks of the firmware file are missing or out of order at block {{block}}. Download it again.',
  'wrong-family':
    'This firmware is for another board: its family is {{family}}, and {{name}} takes {{expected}}. Get the file for this keyboard.',
  'unknown-family':
    'The family of this firmware is {{family}}, and Keywright does not know which one the device takes. Flash it only if the maker gave you this file for this device.',
  'unknown-boot-device':
    'This firmware is for {{name}} (family {{family}}). A device in boot mode does not say what it is, and the wrong firmware can make it unusable. Flash it only if the device is {{name}}.',
  'no-bundled-firmware': 'No firmware file is configured for {{name}}. Open a .uf2 file instead.',
  'bundled-firmware-failed':
    'The update could not be fetched: {{detail}}. Nothing was sent. Try again, or open a .uf2 file.',
  'mac-serial':
    "This keyboard's serial link does not work on macOS. Use a Windows or Linux computer for this.",
});
