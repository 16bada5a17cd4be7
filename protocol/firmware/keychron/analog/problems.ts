import { defineProblems } from '../../../problem';

export const keychronAnalogProblems = defineProblems('actuation', {
  'analog-version':
    'The analog keys of this firmware are of version {{version}}, and Keywright knows only version {{known}}, so it leaves them alone. Use the maker’s own program for them. Everything else works.',
  'analog-shape':
    'This firmware has {{count}} analog profiles of {{size}} bytes, with {{dksSlots}} and {{pairSlots}} slots. That is not the form that Keywright knows for {{rows}} rows and {{cols}} columns, so it leaves the analog keys alone. Check that the definition is this keyboard’s.',
  'analog-unreadable':
    'The keyboard reports nothing for analog profile {{number}}. Unplug it, and plug it in by cable.',
  'analog-not-saved':
    'The keyboard did not save analog profile {{number}}, so the change would be lost when it is switched off. Try again.',
});
