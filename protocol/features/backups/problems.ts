import { defineProblems } from '../../problem';

export const backupProblems = defineProblems('backups', {
  // Loading
  'load-rolled-back': 'The layout could not be loaded, and the keyboard is as it was before.',
  'load-interrupted':
    'The load was cut off. When the keyboard is back, finish or undo it on the Configure page, or with "keywright load --finish" or "keywright load --undo".',
  'edit-interrupted':
    'The change was cut off halfway. When the keyboard is back, finish or undo it on the Configure page, or with "keywright load --finish" or "keywright load --undo".',
  'resumed-without-macros':
    'Macros of which you let this computer keep no copy stay as they are now. Check them, or load the file again.',
  'preview-outdated':
    '{{name}} has changed since the differences were shown, so nothing was written. Look at them again.',
  'load-lost-daemon':
    'The desktop app went away during the load, so the keyboard may hold only a part of the layout. Start it again to finish or undo the load.',
  'no-interrupted-load': '{{name}} has no load to finish or undo.',
  'no-layers': '{{name}} has no layers, so there is no layout to save or load.',

  // Back to factory settings
  'factory-refused':
    "The firmware of {{name}} does not offer a reset, so nothing was changed. The keyboard's manual may name keys to hold for one.",
  'factory-unconfirmed':
    '{{name}} went away during the reset, so it may or may not have been reset. Its layout from before is in the history.',

  // History
  'no-such-snapshot': 'There is no snapshot "{{id}}". It may have been deleted; see the history.',
  'macros-not-stored':
    'This may erase {{slots}} for good, since history is set not to store macros. To keep a copy, save the layout to a file first.',
  'private-macros-at-risk':
    'This may erase {{slots}} for good, since history has no copy of private macros. To keep a copy, save the layout to a file first.',
  'unread-macros-at-risk':
    'This may erase macros for good: the keyboard does not report them, so history could not make a fresh copy.',
  'unread-layers':
    'When this snapshot was taken, the keyboard did not report how many layers it has. Anything that it holds of that is from an earlier snapshot.',
  'unread-encoders':
    'When this snapshot was taken, the keyboard did not report its knobs. Anything that it holds of that is from an earlier snapshot.',
  'unread-layoutOptions':
    'When this snapshot was taken, the keyboard did not report its layout options. Anything that it holds of that is from an earlier snapshot.',
  'unread-macros':
    'When this snapshot was taken, the keyboard did not report its macros. Anything that it holds of that is from an earlier snapshot.',
  'unread-settings':
    'When this snapshot was taken, the keyboard did not report all its lighting and menu values. Anything that it holds of that is from an earlier snapshot.',
  'unread-tapDances':
    'When this snapshot was taken, the keyboard did not report its tap dances. Anything that it holds of that is from an earlier snapshot.',
  'unread-combos':
    'When this snapshot was taken, the keyboard did not report its combos. Anything that it holds of that is from an earlier snapshot.',
  'unread-keyOverrides':
    'When this snapshot was taken, the keyboard did not report its key overrides. Anything that it holds of that is from an earlier snapshot.',
  'unread-altRepeatKeys':
    'When this snapshot was taken, the keyboard did not report its alternate repeat keys. Anything that it holds of that is from an earlier snapshot.',
  'unread-qmkSettings':
    'When this snapshot was taken, the keyboard did not report its behavior settings. Anything that it holds of that is from an earlier snapshot.',
  'unread-keyColors':
    'When this snapshot was taken, the keyboard did not report the colors of its keys. Any that it holds are from an earlier snapshot.',
  'unread-deviceSettings':
    'When this snapshot was taken, the keyboard did not report its debounce, sleep and the like. Any that it holds are from an earlier snapshot.',
  'unread-actuation':
    'When this snapshot was taken, the keyboard did not report its actuation. Anything that it holds of that is from an earlier snapshot.',
  'snapshot-failed': 'The layout could not be stored in history.',
});
