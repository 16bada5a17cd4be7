import { defineProblems } from '../../problem';

export const viaProblems = defineProblems('via', {
  'invalid-protocol':
    'Received invalid protocol version from device: {{protocol}}. Keywright needs VIA protocol 7 or later; install firmware with VIA support.',
  'unclear-firmware':
    'Could not tell whether this keyboard runs VIA or Vial firmware. Close other programs that use it.',
  'too-many-layers': 'The keyboard reports {{count}} layers, and the limit is {{limit}}.',
  'newer-protocol':
    'This keyboard speaks protocol {{protocol}}; Keywright knows up to {{newest}}. Its keycodes may be numbered differently, so it is read-only unless you allow changes.',
  'newer-keycodes':
    "This keyboard's keycode version, {{version}}, is newer than Keywright's {{newest}}. Keycodes added since then show as numbers.",
  vial: 'This keyboard runs Vial firmware. Its keys can be remapped; its macros, encoders and other features are not supported.',
});
