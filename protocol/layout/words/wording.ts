import {
  decodeKeycode,
  describeKeycode,
  KC_NO,
  KC_TRNS,
  type KeycodeContext,
  type Modifier,
} from '../../keycodes';
import { forSystem, isShortcut, nameOrNumber } from '../../keycodes/describe';
import { isRight, positionOf } from '../../keycodes/modifiers';
import type { ProblemParams } from '../../problem';
import type { Board } from '../board';
import { bothSides, LEFT_MODS, MODIFIER_NAMES, RIGHT_MODS } from '../key-rules';
import { phrases } from './problems';

export type Phrase = keyof typeof phrases.templates;

/** A language, and the keyboard whose keys and layers it speaks of. */
export interface Wording {
  readonly say: (phrase: Phrase, params?: ProblemParams) => string;
  readonly context: KeycodeContext;
  readonly layerCount: number;
  /** Keys go by their codes, which tell apart those that share a name. */
  readonly usesCodes?: boolean;
}

export const englishFor = ({ numbering, layerCount, definition, names }: Board): Wording => ({
  say: (phrase, params) => phrases.problem(phrase, params).message,
  context: {
    numbering,
    customKeycodes: definition.definition.customKeycodes,
    layerNames: names?.layers,
    macroNames: names?.macros,
  },
  layerCount,
});

/** A sentence has room for what a keycap cuts short. */
const FULL_NAMES = new Map([
  ['Bksp', 'Backspace'],
  ['Del', 'Delete'],
  ['Esc', 'Escape'],
  ['Ins', 'Insert'],
]);

/** The modifiers of a mask. One whose two sides are both there goes by its bare name. */
export function modifierNames(mask: number, { say }: Wording): string[] {
  return MODIFIER_NAMES.flatMap((name, position) => {
    const sides = mask & bothSides(position);
    if (sides & LEFT_MODS) return sides & RIGHT_MODS ? name : say('left', { name });
    return sides ? say('right', { name }) : [];
  });
}

/** The modifiers that a keycode presses. The left ones are the usual ones, so their side goes unsaid. */
function pressedNames(mods: readonly Modifier[], { say, context }: Wording): string[] {
  return mods.map((mod) => {
    const name = forSystem(MODIFIER_NAMES[positionOf(mod)] ?? mod, context);
    return isRight(mod) ? say('right', { name }) : name;
  });
}

/** A keycode as a sentence names it, such as `Ctrl + Backspace` or `A (Shift when held)`. */
export function keyName(value: number, wording: Wording): string {
  const { say, context, usesCodes } = wording;
  if (value === KC_NO) return say('nothing');
  const info = describeKeycode(value, context);
  const { code, legend } = info;
  if (usesCodes) return code;
  if (value === KC_TRNS) return say('transparent');
  const parts = decodeKeycode(value, context.numbering);
  const mods = 'mods' in parts ? pressedNames(parts.mods, wording).join(' + ') : '';
  const layer = 'layer' in parts ? nameOrNumber(context.layerNames, parts.layer) : '';
  switch (parts.kind) {
    case 'modified':
      if (parts.key === KC_NO) return mods;
      // A shifted symbol, such as !, has a legend of its own.
      return isShortcut(info) ? `${mods} + ${keyName(parts.key, wording)}` : legend.label;
    case 'mod-tap':
      return say('held-key', { name: keyName(parts.key, wording), held: mods });
    case 'layer-tap': {
      const held = say('layer', { layer });
      return say('held-key', { name: keyName(parts.key, wording), held });
    }
    case 'one-shot-mod':
      return say('one-shot', { name: mods });
    case 'layer-action':
      return say(parts.action, { layer });
    case 'layer-mod':
      return [say('MO', { layer }), mods].filter(Boolean).join(' + ');
    case 'tap-dance':
      return context.tapDance?.[parts.index]
        ? legend.label
        : say('tap-dance', { index: parts.index });
    case 'custom':
      // A keycap has room only for the short name.
      return (
        context.customKeycodes?.[parts.index]?.name.replace(/\s+/g, ' ').trim() || legend.label
      );
    case 'macro':
      return say('macro', { index: nameOrNumber(context.macroNames, parts.index) });
    default:
      if (legend.bottomLabel || !legend.label) return code;
      return FULL_NAMES.get(legend.label) ?? legend.label;
  }
}

export const capitalized = (text: string): string =>
  text.replace(/^[a-z](?=[a-z])/, (first) => first.toUpperCase());

/** The same name where it stands alone, as on a keycap, and so needs no quotation marks. */
export const keyLabel = (value: number, wording: Wording): string =>
  capitalized(keyName(value, wording).replace(/^["\u201c\u300c](.+?)["\u201d\u300d]/, '$1'));
