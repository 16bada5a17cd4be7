import { isRight, positionOf, unpackModifiers } from '../keycodes/modifiers';

/** A key, with or without Shift. */
export interface Keystroke {
  readonly key: number;
  readonly shift: boolean;
  /** The modifier that chooses a key's further characters: AltGr, Option or right Ctrl. */
  readonly chooser?: number;
}

/** What a computer makes of keystrokes. Bytes and the scripts in files always mean `US_LAYOUT`. */
export interface HostLayout {
  keystrokeOf(character: string): Keystroke | undefined;
  characterOf(keystroke: Keystroke): string | undefined;
  /** For a dead key, what it makes of each character that may follow. */
  accentsOf?(keystroke: Keystroke): ReadonlyMap<string, string> | undefined;
}

export const Key = {
  enter: 0x28,
  escape: 0x29,
  backspace: 0x2a,
  backslash: 0x31,
  delete: 0x4c,
  leftCtrl: 0xe0,
  leftShift: 0xe1,
  leftAlt: 0xe2,
  rightCtrl: 0xe4,
  rightShift: 0xe5,
  rightAlt: 0xe6,
} as const;

const isShift = (key: number): boolean => key === Key.leftShift || key === Key.rightShift;

/** The keys of a keystroke, in the order of pressing. */
export const keysOf = ({ key, shift, chooser }: Keystroke): number[] => [
  ...(chooser ? [chooser] : []),
  ...(shift ? [Key.leftShift] : []),
  key,
];

const LAST_WITH_MODIFIERS = 0x1fff;

/** A keycode such as Ctrl+C is its modifiers and its key, in every numbering. */
export function keysWithin(keycode: number): number[] {
  if (keycode <= 0xff || keycode > LAST_WITH_MODIFIERS) return [keycode];
  const modifiers = unpackModifiers(keycode >> 8).map(
    (modifier) => (isRight(modifier) ? Key.rightCtrl : Key.leftCtrl) + positionOf(modifier),
  );
  return [...modifiers, keycode & 0xff].filter(Boolean);
}

/** Undefined when more is held than Shift and one other key. */
export function keystrokeFrom(held: readonly number[], key: number): Keystroke | undefined {
  const [chooser, ...more] = held.filter((each) => !isShift(each));
  return more.length > 0 ? undefined : { key, shift: held.some(isShift), chooser };
}

/** Runs of neighbouring keycodes: the first, what they type, and what they type with Shift. */
const US_RUNS: readonly (readonly [number, string, string])[] = [
  [0x04, 'abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  [0x1e, '1234567890', '!@#$%^&*()'],
  [Key.enter, '\n\x1b\b\t ', ''],
  [0x2d, '-=[]\\', '_+{}|'],
  [0x33, ";'`,./", ':"~<>?'],
  [Key.delete, '\x7f', ''],
];

const US_KEYSTROKES = new Map<string, Keystroke>(
  US_RUNS.flatMap(([first, plain, shifted]) => [
    ...[...plain].map((character, at) => [character, { key: first + at, shift: false }] as const),
    ...[...shifted].map((character, at) => [character, { key: first + at, shift: true }] as const),
  ]),
);

/** The layout that firmware assumes when it types a character. */
export const US_LAYOUT: HostLayout = {
  keystrokeOf: (character) => US_KEYSTROKES.get(character),
  characterOf({ key, shift, chooser }) {
    if (chooser) return undefined;
    const run = US_RUNS.find(([first, plain]) => key >= first && key < first + plain.length);
    return run?.[shift ? 2 : 1][key - run[0]];
  },
};

/** A character that moves or deletes and shows nothing; it reads better as its key. */
export const isInvisible = (character: string): boolean => '\b\x1b\x7f'.includes(character);
