import { defineProblems } from '../../problem';

/** The names of the settings and of their values, for the page and the terminal alike. */
export const deviceWords = defineProblems('device-settings', {
  debounceMethod: 'Debounce method',
  debounceMs: 'Debounce time',
  lightsOffSeconds: 'Lights off after',
  sleepSeconds: 'Sleep after',
  reportRateHz: 'Report rate',
  'snap-pair': 'Snap click pair {{number}}',
  animation: 'Animation of the key colors',
  'color-of': 'Color of {{key}}',
  'color-at': 'Color of the key in row {{row}}, column {{col}}',

  'method-0': 'Wait, whole keyboard',
  'method-1': 'Wait, each row',
  'method-2': 'Wait, each key',
  'method-3': 'At once, each row',
  'method-4': 'At once, each key',
  'method-5': 'At once, presses only',
  'method-6': 'None',
  'other-value': 'Unknown ({{value}})',
  milliseconds: '{{value}} ms',
  seconds: '{{value}} s',
  minutes: '{{value}} min',
  hertz: '{{value}} Hz',
  'rule-1': '{{first}} and {{second}}: last pressed wins',
  'rule-2': '{{first}} and {{second}}: last pressed wins, other resumes',
  'rule-3': '{{first}} wins over {{second}}',
  'rule-4': '{{second}} wins over {{first}}',
  'rule-5': '{{first}} and {{second}} cancel each other',
  'no-pair': 'not used',
  steady: 'Steady',
  'animation-number': 'Animation {{value}}',

  red: 'red {{hex}}',
  orange: 'orange {{hex}}',
  yellow: 'yellow {{hex}}',
  green: 'green {{hex}}',
  cyan: 'cyan {{hex}}',
  blue: 'blue {{hex}}',
  purple: 'purple {{hex}}',
  pink: 'pink {{hex}}',
  white: 'white {{hex}}',
  unlit: 'unlit',
});

export const deviceProblems = defineProblems('device-settings', {
  'outside-range': '"{{setting}}" takes a whole number from {{min}} to {{max}}, not {{value}}.',
  'outside-choices': '"{{setting}}" takes one of {{choices}}, not {{value}}.',
  'not-a-snap-key':
    'Snap click works with ordinary keys only, such as letters and arrows, and not with {{key}}.',
  'same-snap-keys': 'A snap click pair needs two different keys.',
  'no-device-setting': 'Left out, since this keyboard does not have it:',
  'unknown-device-setting':
    'Left out: the keyboard setting "{{name}}", which Keywright does not know.',
  'no-device-settings':
    'Left out: debounce, sleep and the like, which this keyboard does not offer.',
  'surplus-snap-pair':
    'Left out: snap click pair {{number}}. This keyboard has room for {{slots}}.',
  'no-key-colors': 'Left out: the colors of single keys, which this keyboard does not offer.',
  'surplus-key-colors': 'Left out: the colors of keys that have no light here ({{keys}} in all).',
});
