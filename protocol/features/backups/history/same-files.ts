import type { LayoutFile } from '../../../formats/layout-file/schema';
import { ENTRY_KINDS } from '../../../layout/entries';
import { macroText } from './privacy';

const keysOf = ({ layers, encoders, actuation, keywright }: LayoutFile): string =>
  JSON.stringify([
    layers,
    encoders,
    actuation,
    keywright?.layoutOptions,
    ENTRY_KINDS.map((part) => keywright?.[part]),
    { ...Object(keywright?.qmkSettings), magicSwitches: undefined },
  ]);

/** Members that a snapshot of an earlier release lacks, each with the value that keys change. */
const LATER_MEMBERS = [
  ['deviceSettings', 'reportRateHz'],
  ['analogProfiles', 'active'],
] as const;

/** That a file lacks one of them says nothing about the keyboard. */
const hasSameLaterMembers = (...files: LayoutFile[]): boolean =>
  LATER_MEMBERS.every(([member, everyday]) => {
    const given = files.flatMap(({ keywright }) => keywright?.[member] ?? []);
    const texts = given.map((each) => JSON.stringify({ ...Object(each), [everyday]: undefined }));
    return new Set(texts).size <= 1;
  });

const holdsSlot = ({ macros, keywright }: LayoutFile, index: number): boolean =>
  macros?.[index] !== undefined && !keywright?.omittedMacros?.includes(index);

export const hasAnyMacro = (file: LayoutFile): boolean =>
  Boolean(file.macros?.some((_, index) => macroText(file, index)));

/** All but macros, menu values and magic switches are equal. */
export const hasSameKeys = (one: LayoutFile, other: LayoutFile): boolean =>
  keysOf(one) === keysOf(other) && hasSameLaterMembers(one, other);

/** All but menu values and magic switches are equal, as far as both files have it. */
export const isSameLayout = (one: LayoutFile, other: LayoutFile): boolean =>
  hasSameKeys(one, other) &&
  [...(one.macros ?? []).keys()]
    .filter((index) => holdsSlot(one, index) && holdsSlot(other, index))
    .every((index) => macroText(one, index) === macroText(other, index));
