import type { Refuse } from './problems';

const LEFT = ['LCTL', 'LSFT', 'LALT', 'LGUI'] as const;
const RIGHT = ['RCTL', 'RSFT', 'RALT', 'RGUI'] as const;

export type Modifier = (typeof LEFT)[number] | (typeof RIGHT)[number];

/**
 * A modifier field has one bit each for Ctrl, Shift, Alt and GUI. This bit makes all of them the
 * right-hand keys.
 */
export const RIGHT_HAND = 0x10;

export const isRight = (modifier: Modifier): boolean => modifier.startsWith('R');

/** 0 to 3 for Ctrl, Shift, Alt and GUI. */
export const positionOf = (modifier: Modifier): number => [...LEFT, ...RIGHT].indexOf(modifier) % 4;

export function unpackModifiers(field: number): Modifier[] {
  const side: readonly Modifier[] = field & RIGHT_HAND ? RIGHT : LEFT;
  return side.filter((_, position) => field & (1 << position));
}

export function packModifiers(mods: readonly Modifier[], refuse: Refuse): number {
  if (mods.length === 0) refuse('keycode-bad-modifiers');
  const right = mods.some(isRight);
  // VIA writes a right modifier together with its left twin: MOD_LSFT | MOD_RSFT is right Shift, and
  // so is S(RSFT(…)) in its older files.
  const hasRightTwin = (mod: Modifier): boolean => mods.some((twin) => twin === `R${mod.slice(1)}`);
  if (right && !mods.every(hasRightTwin)) refuse('keycode-mixed-modifiers');
  return mods.reduce((field, mod) => field | (1 << positionOf(mod)), right ? RIGHT_HAND : 0);
}

/** QMK's names for the values 1 to 15 of a modifier field, without their L or R. */
const COMBINATIONS = 'CTL SFT CS ALT CA SA CSA GUI CG SG CSG AG CAG SAG CSAG'.split(' ');

const OTHER_NAMES: readonly (readonly [field: number, names: string])[] = [
  [0x01, 'C CTL'],
  [0x02, 'S SFT'],
  [0x03, 'C_S'],
  [0x04, 'A ALT OPT LOPT'],
  [0x07, 'MEH'],
  [0x08, 'G GUI CMD WIN LCMD LWIN'],
  [0x0a, 'SGUI SCMD SWIN'],
  [0x0f, 'HYPR ALL'],
  [0x14, 'ALGR ROPT'],
  [0x16, 'SAGR'],
  [0x18, 'RCMD RWIN'],
];

const FIELDS = new Map<string, number>([
  ...COMBINATIONS.map((name, index) => [`L${name}`, index + 1] as const),
  ...COMBINATIONS.map((name, index) => [`R${name}`, (index + 1) | RIGHT_HAND] as const),
  ...OTHER_NAMES.flatMap(([field, names]) =>
    names.split(' ').map((name) => [name, field] as const),
  ),
]);

/** The modifiers that a name such as LCTL, LSG or HYPR stands for. */
export function modifiersNamed(name: string): Modifier[] | undefined {
  const field = FIELDS.get(name);
  return field === undefined ? undefined : unpackModifiers(field);
}

export function parseModifierList(text: string, refuse: Refuse): Modifier[] {
  return text
    .split('|')
    .flatMap(
      (name) =>
        (name.startsWith('MOD_') ? modifiersNamed(name.slice(4)) : undefined) ??
        refuse('keycode-bad-modifiers'),
    );
}

export function printModifierList(mods: readonly Modifier[]): string {
  return mods.map((mod) => `MOD_${mod}`).join(' | ');
}

export function wrapInModifiers(mods: readonly Modifier[], key: string): string {
  if (mods.length === LEFT.length && LEFT.every((mod) => mods.includes(mod))) return `HYPR(${key})`;
  return mods.reduceRight((inner, mod) => `${isRight(mod) ? mod : mod.charAt(1)}(${inner})`, key);
}
