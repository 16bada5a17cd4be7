import { defineProblems } from '../../problem';

export const macroProblems = defineProblems('macro-buffer', {
  'no-macros':
    'Your current firmware does not support macros. Install the latest firmware for your device.',
  'macros-disabled': 'Macros are disabled',
  'macro-changed':
    'M{{index}} was changed elsewhere in the meantime, so it was not replaced. Look at it, and try again.',
  'macro-unreadable':
    'M{{index}} was written by another program in a form that Keywright cannot read. It stays as it is until you replace it.',
  'macros-not-kept':
    'The keyboard did not keep the macros that were written, so the earlier ones were put back. Try again; if it persists, its memory may be locked or worn out.',
  'macros-not-restored':
    'The keyboard did not keep the macros that were written, nor take the earlier ones back. Keywright has a copy of both: plug the keyboard in again.',
  'macro-save-finished': 'A macro save was interrupted. It is now finished, and no macro was lost.',
  'macro-save-undone':
    'A macro save was interrupted before it changed anything. The macros are as they were; save again.',
  'macro-save-waiting':
    'A macro save on a keyboard of this model was interrupted. Choose what to do in the Macros pane, or with "keywright macro recover".',
  'no-interrupted-save': 'No interrupted macro save is waiting for this keyboard.',
  'macro-save-other-firmware':
    'The interrupted save was made for firmware that stores macros differently, so it cannot be written to this keyboard.',
});
