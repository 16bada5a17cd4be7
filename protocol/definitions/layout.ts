import type { Key, LayoutLabel, Layouts, Matrix } from './types';

/** Layout options travel to the keyboard as one number of this width. */
export const LAYOUT_OPTION_BITS = 32;

/** The fixed keys and each group's chosen option; a choice without keys shows the group's first. */
export function visibleKeys(layouts: Layouts, choices: readonly number[]): Key[] {
  const chosen = Object.entries(layouts.optionKeys).flatMap(
    ([group, options]) => options[choices[Number(group)] ?? 0] ?? Object.values(options)[0] ?? [],
  );
  return [...layouts.keys, ...chosen];
}

export function allKeys(layouts: Layouts): Key[] {
  const optional = Object.values(layouts.optionKeys).flatMap((options) => Object.values(options));
  return [...layouts.keys, ...optional.flat()];
}

/** One more than the highest encoder index, under any layout option. */
export function encoderCount(layouts: Layouts): number {
  return allKeys(layouts).reduce((count, { ei = -1 }) => Math.max(count, ei + 1), 0);
}

export function choiceCounts(layouts: Layouts): number[] {
  return (layouts.labels ?? []).map(choiceCount);
}

function choiceCount(label: LayoutLabel): number {
  return typeof label === 'string' ? 2 : Math.max(1, label.length - 1);
}

export function bitsFor(choices: number): number {
  return Math.max(1, Math.ceil(Math.log2(choices)));
}

/**
 * Packs the choices into one number, with the last option in the lowest bits. A choice that does
 * not exist counts as the first.
 */
export function packLayoutOptions(layouts: Layouts, choices: readonly number[]): number {
  return choiceCounts(layouts).reduce(
    (bits, count, group) => ((bits << bitsFor(count)) | choiceOrFirst(choices[group], count)) >>> 0,
    0,
  );
}

/**
 * Unpacks one choice for each label. Bits that name no choice, as in blank EEPROM, give the first
 * choice.
 */
export function unpackLayoutOptions(layouts: Layouts, bits: number): number[] {
  const choices: number[] = [];
  let rest = bits >>> 0;
  for (const count of choiceCounts(layouts).reverse()) {
    choices.unshift(choiceOrFirst(rest % 2 ** bitsFor(count), count));
    rest >>>= bitsFor(count);
  }
  return choices;
}

function choiceOrFirst(choice: number | undefined, count: number): number {
  return choice !== undefined && choice >= 0 && choice < count ? choice : 0;
}

/** Whether the key has a switch in the matrix, and so a keycode to read and write. */
export function isWired({ row, col, d }: Key, matrix: Matrix): boolean {
  return !d && row >= 0 && row < matrix.rows && col >= 0 && col < matrix.cols;
}
