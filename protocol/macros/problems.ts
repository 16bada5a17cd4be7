import { defineProblems, type Problem } from '../problem';
import type { MacroFormat } from './format';

export const scriptProblems = defineProblems('macro-script', {
  'macro-unclosed-block': "Looks like a keycode block - {} - is unclosed! Are you missing an '}'?",
  'macro-empty-block':
    "Sorry, I can't handle empty {}. Fill them up with keycodes or use \\{} to tell the macro to literally type {}",
  'macro-unknown-keycodes': 'Whoops! Invalid keycodes detected inside {}: {{list}}',
  'macro-keycode-unfit':
    '{{list}} does not fit in a macro, which holds only basic, media, mouse and modifier keys. Write a combination as {KC_LSFT,KC_1}.',
  'macro-keycode-unstorable': '{{list}} cannot be stored in a macro. Remove it.',
  'macro-invalid-delay': 'Invalid delay: {{delay}}. Please use a delay value of {{limit}} or less.',
  'macro-no-delays': 'Upgrade firmware to use delays',
  'macro-untypable':
    'The keyboard cannot type "{{character}}" ({{codePoint}}). Remove it, or use the keys that type it on your computer.',
  'macro-key-held': '{{list}} is pressed and never released, so it stays down after the macro.',
  'macro-key-fault':
    'Firmware built before July 2024 types stray characters at {{key}}, because it is a plain key that comes after {{wide}}. Write it as text if it types a character, or move it to the front.',
  'macro-bad-action':
    'Expected a KeyAction to follow the KeyActionPrefix. Received {{byte}} instead.',
  'macro-bad-byte': 'Byte {{position}} is not a character, key or delay that Keywright knows.',
  'macro-withheld': 'The details of {{code}} are left out, since they could quote a macro.',
});

export function untypable(character: string): Problem {
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return scriptProblems.problem('macro-untypable', {
    character: safeExcerpt(character),
    codePoint: `U+${hex}`,
  });
}

export const unfitKeys = (list: string, { variant }: MacroFormat): Problem =>
  scriptProblems.problem(
    variant === 'vial-wide' ? 'macro-keycode-unstorable' : 'macro-keycode-unfit',
    { list: safeExcerpt(list) },
  );

const QUOTED_CHARS = 120;

/**
 * Scripts come from any file and their errors end up in terminals, so quotes are cut short and lose
 * their control characters.
 */
export function safeExcerpt(text: string): string {
  const short = text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text;
  return short.replace(/\p{C}/gu, '\uFFFD');
}
