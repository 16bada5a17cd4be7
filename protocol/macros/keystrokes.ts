/** A key, with or without Shift. */
export interface Keystroke {
  readonly key: number;
  readonly shift: boolean;
}

/** What a computer makes of keystrokes. Bytes and the scripts in files always mean `US_LAYOUT`. */
export interface HostLayout {
  keystrokeOf(character: string): Keystroke | undefined;
  characterOf(keystroke: Keystroke): string | undefined;
}

export const Key = {
  enter: 0x28,
  escape: 0x29,
  backspace: 0x2a,
  backslash: 0x31,
  delete: 0x4c,
  leftShift: 0xe1,
  rightShift: 0xe5,
} as const;

export const isModifier = (key: number): boolean => key >= 0xe0 && key <= 0xe7;
export const isShift = (key: number): boolean => key === Key.leftShift || key === Key.rightShift;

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
  characterOf({ key, shift }) {
    const run = US_RUNS.find(([first, plain]) => key >= first && key < first + plain.length);
    return run?.[shift ? 2 : 1][key - run[0]];
  },
};

/** A character that moves or deletes and shows nothing; it reads better as its key. */
export const isInvisible = (character: string): boolean => '\b\x1b\x7f'.includes(character);
