import { defineProblems } from '../../problem';

export const menuProblems = defineProblems('menus', {
  'no-such-menu': '{{name}} has no menu "{{menu}}". Check which definition is in use.',
  'no-such-control':
    '{{name}} has no control "{{control}}" of this kind. Check which definition is in use.',
  'no-such-light': '{{name}} has no key light {{light}}. Check which definition is in use.',
  'no-clock': '{{name}} has no Date Time menu, so it has no clock to set.',
  'bad-control-value': '"{{label}}" cannot be {{value}}. It takes: {{expected}}.',
  'control-not-handled':
    'This firmware does not handle "{{label}}". Install the firmware that the definition was written for.',
  'lights-off':
    'The keyboard did not take "{{label}}", because its lights are off. Choose an effect first.',
  'value-not-taken':
    'The keyboard did not take this value for "{{label}}". Try another, or check that the feature is turned on.',
  'menus-not-loaded': 'Loading lighting/menu data failed.',
  'menu-not-saved':
    'The keyboard took the change but refused to store it, so it lasts only until it is unplugged. Install the latest firmware for your device.',
});
