import { defineProblems, type ProblemParams } from '../problem';

const templates = {
  'unknown-keycode':
    '"{{text}}" is not a keycode. Use a QMK name such as KC_A, a form such as LT(1,KC_SPC), or hex such as 0x5701.',
  'keycode-not-qmk':
    '"{{text}}" is not a keycode that QMK knows. It may be mistyped (capitals count), or be a name from the keymap\'s own code.',
  'keycode-unavailable':
    '"{{text}}" does not exist in this keyboard\'s firmware (keycodes of VIA protocol {{numbering}}). Choose another keycode.',
  'keycode-out-of-range':
    '"{{text}}" does not fit: on this keyboard its number must be from 0 to {{max}}.',
  'keycode-not-basic':
    '"{{text}}" does not fit: it has room only for a basic key such as KC_A, without modifiers or layers of its own.',
  'keycode-mixed-modifiers':
    '"{{text}}" does not fit: one keycode cannot mix left and right modifiers. Use those of one side.',
  'keycode-right-modifiers':
    '"{{text}}" does not fit: on this keyboard LM takes only left modifiers.',
  'keycode-bad-modifiers':
    '"{{text}}" needs one or more modifiers, such as MOD_LCTL or MOD_LCTL | MOD_LSFT.',
};

export const keycodeProblems = defineProblems('keycodes', templates);

/** Throws the reason why the keycode at hand is refused. */
export type Refuse = (code: keyof typeof templates, params?: ProblemParams) => never;

const QUOTED_CHARS = 80;

/**
 * The text may come from any file and end up in a terminal, so it is cut short and its control
 * characters are replaced.
 */
function quote(text: string): string {
  const short = text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text;
  return short.replace(/\s/g, ' ').replace(/\p{C}/gu, '\uFFFD');
}

export function refusalOf(text: () => string): Refuse {
  return (code, params) => {
    throw keycodeProblems.error(code, { text: quote(text()), ...params });
  };
}
