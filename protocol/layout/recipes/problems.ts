import { defineProblems } from '../../problem';

export const recipeProblems = defineProblems('recipes', {
  'recipe-no-hands':
    'This recipe needs three rows of letter keys under two hands, and {{name}} has none that could be found.',
  'recipe-letter-apart':
    'On layer {{layer}}, {{key}} lies outside the three rows of ten keys that this recipe arranges. Move the letters by hand.',
  'recipe-no-key-for': '{{name}} has no key at the place where this layout puts {{key}}.',
  'recipe-no-home-keys':
    'No key on the home row of layer {{layer}} can take a modifier. Only a plain key, such as a letter, can.',
  'recipe-no-caps':
    'Layer {{layer}} has no plain Caps Lock key, and the key beside the left little finger is missing or has another job.',
  'recipe-no-modifiers':
    'Layer {{layer}} does not have both an Alt (Option) key and a Win (Cmd) key, so there is nothing to swap.',
  'recipe-no-free-layer':
    'This keyboard has too few free layers. Choose what may make room, or clear a layer first.',
  'recipe-no-layer':
    'This keyboard has too few layers above layer {{layer}}. A new layer must lie above the one that you type on, or it would stay hidden.',
  'recipe-no-hold-key':
    'Layer {{layer}} has no key left to hold for the new layer. It takes a plain Space, Enter, Tab, Escape or Backspace key, or a blank thumb key.',
  'recipe-bad-hold-key':
    'That key cannot be held for a layer without losing what it does. Choose another.',
  'recipe-bad-base': 'Layer {{layer}} is not one to type on. Choose a layer with letters.',
  'recipe-bad-room': 'The new keys cannot go there. Choose again where they go.',
  'recipe-unknown-host': 'There is no computer layout "{{id}}". Choose one in Settings.',
  'recipe-outdated':
    '{{name}} has changed since the preview was shown, so nothing was written. Look at it again.',

  'recipe-key-moved': '{{key}} was where a letter goes, so it moves to another key.',
  'recipe-keys-skipped':
    'These keys stay as they are, since they cannot take a further job: {{keys}}',
  'recipe-altgr-stays': "Right Alt stays, since your computer's layout types characters with it.",
  'recipe-left-out': "Left out, for want of a key here or in your computer's layout: {{keys}}",
  'recipe-dead-keys': 'On your computer these are accent keys, so press Space after them: {{keys}}',
  'recipe-replaces': 'All keys of layer {{layer}} are replaced.',
  'recipe-replaces-system':
    'With the switch on {{system}}, the keyboard will no longer type as it should.',
  'recipe-strands': 'No key will lead to layer {{layer}} any more.',
  'recipe-combos-follow': 'Combos stay under the same fingers, so their keys change too.',
  'recipe-combo-stops':
    'The combo of {{keys}} will stop working here, since another layer keeps those keys. To avoid that, use the recipe on that layer too.',
  'recipe-override-stops':
    'Key override {{index}} waits for a key that this recipe changes. Choose its key again afterwards.',
});
