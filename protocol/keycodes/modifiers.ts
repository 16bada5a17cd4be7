import type { Refuse } from './problems';

const LEFT = ['LCTL', 'LSFT', 'LALT', 'LGUI'] as const;
const RIGHT = ['RCTL', 'RSFT', 'RALT', 'RGUI'] as const;

export type Modifier = (typeof LEFT)[number] | (typeof RIGHT)[number];

/** A modifier field has one bit for each of Ctrl, Shift, Alt and GUI, and this one for all four. */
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
  if (right && !mods.every(isRight)) refuse('keycode-mixed-modifiers');
  return mods.reduce((field, mod) => field | (1 << positionOf(mod)), right ? RIGHT_HAND : 0);
}

/** QMK's names for the values of a modifier field, without their L or R. */
const COMBINATIONS = ' CTL SFT CS ALT CA SA CSA GUI CG SG CSG AG CAG SAG CSAG'.split(' ');

const OTHER_NAMES = {
  ...{ C: 1, CTL: 1, S: 2, SFT: 2, C_S: 3, A: 4, ALT: 4, OPT: 4, LOPT: 4, MEH: 7 },
  ...{ G: 8, GUI: 8, CMD: 8, WIN: 8, LCMD: 8, LWIN: 8, SGUI: 10, SCMD: 10, SWIN: 10 },
  ...{ HYPR: 15, ALL: 15, ALGR: 0x14, ROPT: 0x14, SAGR: 0x16, RCMD: 0x18, RWIN: 0x18 },
};

const FIELDS = new Map<string, number>([
  ...Object.entries(OTHER_NAMES),
  ...COMBINATIONS.flatMap((name, field): [string, number][] =>
    field === 0
      ? []
      : [
          [`L${name}`, field],
          [`R${name}`, field | RIGHT_HAND],
        ],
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
