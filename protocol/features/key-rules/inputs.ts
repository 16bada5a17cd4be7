// How commands take modifiers and options.
import * as z from 'zod/mini';
import { isRight, modifiersNamed, positionOf } from '../../keycodes/modifiers';
import { bothSides, LEFT_MODS, RIGHT_MODS } from '../../layout/key-rules';
import { ruleProblems } from './problems';

const MAX_NAMES = 16;

/** Names, or the mask that the keyboard's state has. */
export const modifiersInput = z.union([
  z.array(z.string().check(z.maxLength(40))).check(z.maxLength(MAX_NAMES)),
  z.int().check(z.gte(0), z.lte(0xff)),
]);

/** In the order of a mask's bits. */
const PLAIN_NAMES = [
  ['CTRL', 'CONTROL', 'CTL'],
  ['SHIFT', 'SFT'],
  ['ALT', 'OPTION', 'OPT'],
  ['WIN', 'GUI', 'COMMAND', 'CMD', 'SUPER'],
];

function maskNamed(text: string): number {
  const name = text
    .trim()
    .toUpperCase()
    .replace(/^(KC|MOD)_/, '');
  const [, side = '', plain = ''] = /^(LEFT|RIGHT|L|R|)[ _]*(.*)$/.exec(name) ?? [];
  const position = PLAIN_NAMES.findIndex((names) => names.includes(plain));
  if (position >= 0) {
    return bothSides(position) & (side ? (side.startsWith('L') ? LEFT_MODS : RIGHT_MODS) : 0xff);
  }
  const mods = modifiersNamed(name);
  if (!mods) throw ruleProblems.error('unknown-modifier', { text });
  return mods.reduce(
    (mask, mod) => mask | (bothSides(positionOf(mod)) & (isRight(mod) ? RIGHT_MODS : LEFT_MODS)),
    0,
  );
}

/** A name without a side, such as Shift, stands for both keys. */
export const toMask = (given: number | readonly string[] | undefined): number | undefined =>
  typeof given === 'object' ? given.reduce((mask, text) => mask | maskNamed(text), 0) : given;

type Switches<Name extends string> = Record<Name, z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>>;

/** A command's input for each option. */
export const optionInputs = <Name extends string>(
  bits: Readonly<Record<Name, number>>,
): Switches<Name> =>
  Object.fromEntries(
    Object.keys(bits).map((name) => [name, z.optional(z.boolean())]),
  ) as Switches<Name>;
