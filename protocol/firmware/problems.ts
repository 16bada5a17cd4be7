import { defineProblems } from '../problem';

/** For a service that is absent, or whose requests the firmware refuses after all. */
export const serviceProblems = defineProblems('actuation', {
  'no-actuation':
    'The firmware of {{name}} has no analog key settings. Install the latest firmware for your device.',
});

/** Why a feature is off for this connection. */
export const lackProblems = defineProblems('via', {
  'lacks-layerCount':
    'This keyboard does not say how many layers it has, so Keywright shows four. If it has fewer, leave the others alone: changing them could overwrite its macros.',
  'lacks-keyWriting':
    'This keyboard does not take changes to its keys. If it is wireless, connect it by cable.',
  'lacks-encoderWriting':
    'This keyboard does not take changes to its knobs, so they stay as they are. If it is wireless, connect it by cable.',
  'lacks-layoutOptions':
    'This keyboard does not report its layout options, so they cannot be changed or saved. If it is wireless, connect it by cable.',
  'lacks-layoutOptionWriting':
    'This keyboard does not take changes to its layout options, so they stay as they are. If it is wireless, connect it by cable.',
  'lacks-macros':
    'This keyboard does not report its macros, so they cannot be changed or saved. If it is wireless, connect it by cable.',
  'lacks-macroWriting':
    'This keyboard does not take changes to its macros, so they stay as they are. If it is wireless, connect it by cable.',
  'lacks-switchMatrix':
    'This keyboard does not report which switches are pressed, so Test Matrix is off. The ordinary key test still works.',
});

export const lockProblems = defineProblems('lock', {
  'keyboard-locked': 'The keyboard is locked, and this works only while it is unlocked.',
  'keyboard-unlocking':
    'The keyboard is being unlocked, and does nothing else meanwhile. Hold its unlock keys until that is done, or unplug it.',
  'unlock-stuck':
    'Another program has started to unlock this keyboard, but it has no lock, so that can never finish. Unplug it and plug it in again.',
  'unlock-failed': 'The keyboard stayed locked. Close other programs that use it, and try again.',
  'lock-failed': 'The keyboard stayed unlocked. Unplug it to lock it.',
  'unlock-declined': 'This was not done, because the keyboard was not unlocked.',
  'needs-unlock':
    'These changes need an unlocked keyboard, because they include macros or the bootloader key.',
  'no-lock': '{{name}} has no lock.',
});
