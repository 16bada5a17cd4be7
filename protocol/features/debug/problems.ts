import { defineProblems } from '../../problem';

export const debugProblems = defineProblems('debug', {
  'reset-refused':
    'The firmware of {{name}} has no EEPROM reset command, like stock QMK, so nothing was changed. Assign EE_CLR to a key and press it.',
  'jump-refused':
    'The firmware of {{name}} has no bootloader command, like stock QMK, so nothing was changed. Assign QK_BOOT to a key and press it, or use the reset button.',
});
