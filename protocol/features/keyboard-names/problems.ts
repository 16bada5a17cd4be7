import { defineProblems } from '../../problem';

export const keyboardNameProblems = defineProblems('keyboard-names', {
  'keyboard-name-long': "A keyboard's name can have at most {{limit}} characters.",
  'keyboard-name-control': "A keyboard's name cannot hold control characters.",
  'keyboard-name-taken': 'Another keyboard here is already called "{{name}}". Choose another name.',
  'keyboard-name-id':
    '"{{name}}" looks like the id of a keyboard. Choose another name, such as "Office".',
  'keyboard-name-file': 'An opened file goes by its file name. Save it to give it another.',
  'cannot-blink':
    '{{name}} cannot blink its lights. Press one of its keys, or unplug it for a moment.',
});
