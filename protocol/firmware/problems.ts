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
