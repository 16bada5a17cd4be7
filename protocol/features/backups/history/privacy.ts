import * as z from 'zod/mini';
import {
  type LayoutFile,
  withoutMacroNames,
  withoutMacros,
} from '../../../formats/layout-file/schema';
import { byte } from '../../../formats/numbers';
import type { Store, StoreWrite } from '../../../hub/store';
import { sharedModelOf, vialModelName } from '../../../product-name';
import { formatUsbIds, fromVendorProductId } from '../../../usb-id';
import { mayBeSameKeyboard, modelIds, serialNumber, time } from './snapshot';

const CHOICES = 'snapshot-choices';

/** Where the user is told, once in each, that macros are stored. */
export const NOTICE_PLACES = ['page', 'terminal'] as const;
export type NoticePlace = (typeof NOTICE_PLACES)[number];

/** Snapshots hold macros unless it is `omit`. */
export const macroChoice = z.enum(['unasked', 'store', 'omit']);
export type MacroChoice = z.output<typeof macroChoice>;

/** A mark that was taken off stays, so that an older copy in another store cannot bring it back. */
const mark = z.object({
  model: modelIds,
  serialNumber: z.optional(serialNumber),
  index: byte,
  isPrivate: z.boolean(),
  markedAt: time,
});
type Mark = z.output<typeof mark>;

/** Which macros the user does not want stored. A page and the daemon share it. */
export const privacy = z.object({
  macros: macroChoice,
  chosenAt: z.optional(time),
  marks: z.array(mark),
  toldIn: z.array(z.enum(NOTICE_PLACES)),
});
export type Privacy = z.output<typeof privacy>;

/** Whose macros: a model, and the keyboard's serial number where it is known. */
export type Owner = Pick<Mark, 'model' | 'serialNumber'>;

export async function readPrivacy(store: Store): Promise<Privacy> {
  const stored = Object.fromEntries((await store.list(CHOICES)).map((row) => [row.key, row.value]));
  return { macros: 'unasked', marks: [], toldIn: [], ...stored };
}

export const storingPrivacy = (choices: Privacy): StoreWrite[] =>
  Object.entries(choices).map(([key, value]) => ({ collection: CHOICES, key, value }));

/** Now, or just after `earlier` should the clock have been set back since. */
export const timeAfter = (earlier: string | undefined): string =>
  new Date(Math.max(Date.now(), earlier ? Date.parse(earlier) + 1 : 0)).toISOString();

export const withChoice = (old: Privacy, macros: MacroChoice): Privacy => ({
  ...old,
  macros,
  chosenAt: timeAfter(old.chosenAt),
});

/** The marks that count for this keyboard, oldest first. */
const marksOf = ({ marks }: Privacy, owner: Owner): Mark[] =>
  marks
    .filter(({ model }) => model === owner.model || model === sharedModelOf(owner.model))
    .filter((each) => mayBeSameKeyboard(each.serialNumber, owner.serialNumber))
    .sort((one, other) => one.markedAt.localeCompare(other.markedAt));

export function withMark(old: Privacy, owner: Owner, index: number, isPrivate: boolean): Privacy {
  const markedAt = timeAfter(marksOf(old, owner).at(-1)?.markedAt);
  return merged(old, { ...old, marks: [{ ...owner, index, isPrivate, markedAt }] });
}

/** Of two answers to one question the later counts, and `own` where that cannot be told. */
export function merged(own: Privacy, other: Privacy): Privacy {
  const isOthersLater = own.macros === 'unasked' || (other.chosenAt ?? '') > (own.chosenAt ?? '');
  const { macros, chosenAt } = isOthersLater ? other : own;
  const oldestFirst = [...other.marks, ...own.marks].sort((one, next) =>
    one.markedAt.localeCompare(next.markedAt),
  );
  const marks = new Map(
    oldestFirst.map((each) => [[each.model, each.serialNumber, each.index].join('/'), each]),
  );
  const toldIn = NOTICE_PLACES.filter((place) => [...own.toldIn, ...other.toldIn].includes(place));
  return { macros, chosenAt, marks: [...marks.values()], toldIn };
}

/** The slots that are marked as private. */
export function privateSlots(choices: Privacy, owner: Owner): number[] {
  const marks = marksOf(choices, owner);
  const counts = (each: Mark, at: number): boolean =>
    !marks
      .slice(at + 1)
      .some(
        ({ index, serialNumber: serial }) =>
          index === each.index && mayBeSameKeyboard(serial, each.serialNumber),
      );
  const slots = marks.filter((each, at) => each.isPrivate && counts(each, at));
  return [...new Set(slots.map(({ index }) => index))].sort((one, other) => one - other);
}

export const modelOf = ({ vendorProductId, keywright }: LayoutFile): string =>
  keywright?.vial
    ? vialModelName(keywright.vial.uid)
    : formatUsbIds(fromVendorProductId(vendorProductId));

/** What a slot of a file holds: its script, or else its bytes. Empty when it holds nothing. */
export const macroText = ({ macros, keywright }: LayoutFile, index: number): string =>
  macros?.[index] || (keywright?.macroBytes?.[index] ?? '');

/**
 * The file as it may be stored. A slot that holds the same as a private one, or one of `secrets`,
 * is left out too. It is the very same object where nothing has to be left out.
 */
export function withoutPrivate(
  file: LayoutFile,
  choices: Privacy,
  owner: Owner,
  secrets: readonly string[] = [],
): LayoutFile {
  const { macros, keywright } = file;
  if (!macros) return withoutMacroNames(file);
  if (choices.macros === 'omit') return withoutMacros(file);
  const marked = privateSlots(choices, owner);
  const texts = [...secrets, ...marked.map((index) => macroText(file, index))].filter(Boolean);
  const earlier = keywright?.omittedMacros ?? [];
  const omittedMacros = [...macros.keys()].filter(
    (at) => earlier.includes(at) || marked.includes(at) || texts.includes(macroText(file, at)),
  );
  if (omittedMacros.every((at) => earlier.includes(at) && !macroText(file, at))) {
    return withoutMacroNames(file, omittedMacros);
  }
  // A file of VIA's has no way to say which slots to leave alone.
  if (!keywright) return withoutMacros(file);
  const bytes = Object.entries(keywright.macroBytes ?? {}).filter(
    ([at]) => !omittedMacros.includes(Number(at)),
  );
  const macroBytes = bytes.length > 0 ? Object.fromEntries(bytes) : undefined;
  const stripped = {
    ...file,
    macros: macros.map((script, at) => (omittedMacros.includes(at) ? '' : script)),
    keywright: { ...keywright, macroBytes, omittedMacros },
  };
  return withoutMacroNames(stripped, omittedMacros);
}
