import { defineProblems } from '../../problem';

export const viaProblems = defineProblems('via', {
  'invalid-protocol':
    'Received invalid protocol version from device: {{protocol}}. Keywright needs VIA protocol 7 or later; install firmware with VIA support.',
  'keys-unreadable':
    'This keyboard does not report its keys, so Keywright cannot show or change them. If it is wireless, connect it by cable.',
  'too-many-layers': 'The keyboard reports {{count}} layers, and the limit is {{limit}}.',
  'newer-protocol':
    'This keyboard speaks protocol {{protocol}}; Keywright knows up to {{newest}}. Its keycodes may be numbered differently, so it is read-only unless you allow changes.',
  'newer-keycodes':
    "This keyboard's keycode version, {{version}}, is newer than Keywright's {{newest}}. Keycodes added since then show as numbers.",
});

export const viaDefinitionProblems = defineProblems('hub', {
  'other-definition-version':
    'This firmware needs a {{required}} definition, and the one in use is {{version}}. Keys and layouts work; these do not: {{menus}}.',
  'needs-v3': 'V3 menus are only compatible with V3 VIA definitions.',
  'needs-v2': 'This lighting component is only compatible with v2 definitions.',
});
