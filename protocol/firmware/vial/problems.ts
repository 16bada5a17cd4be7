import { defineProblems } from '../../problem';

export const vialProblems = defineProblems('vial', {
  'unclear-firmware':
    'Could not tell whether this keyboard runs VIA or Vial firmware. Close other programs that use it.',
  'definition-unusable':
    'The description of its keys that this keyboard carries cannot be used. Get its vial.json from the maker, and drop it on the page or run "keywright definitions add FILE".',
  'newer-vial':
    'This keyboard speaks Vial protocol {{protocol}}; Keywright knows up to {{newest}}. Its keycodes may be numbered differently, so it is read-only unless you allow changes.',
  'unclear-reply':
    'This keyboard gave different answers to the same question. Close other programs that use it.',
  'not-reported':
    'The keyboard did not report what it holds. Close other programs that use it, and plug it in again.',
});
