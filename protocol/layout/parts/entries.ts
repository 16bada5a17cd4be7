import * as z from 'zod/mini';
import { MemberReader } from '../../formats/layout-file/members';
import { count } from '../../formats/numbers';
import { formatForStorage } from '../../keycodes';
import type { Problem } from '../../problem';
import {
  BLANK,
  type Entries,
  type EntryKind,
  entryOf,
  FIELD_MAXIMUM,
  fieldsOf,
  isSameEntry,
  isUnused,
  valuesOf,
} from '../entries';
import { type FileCheck, mergeLists, type PartFormat } from '../part-format';
import { entryProblems as problems, leftOut } from '../problems';
import { describeChange } from '../words/entries';
import { englishFor } from '../words/wording';
import { areBlank, loadKeycode } from './keycode-text';

type Saved = Readonly<Record<string, string | number | undefined>>;

/** The fields that differ from a blank slot's, with their keycodes as text. */
function setFields<Kind extends EntryKind>(
  kind: Kind,
  entry: Entries[Kind],
  format: (keycode: number) => string,
): Saved {
  const [values, blank] = [valuesOf(kind, entry), valuesOf(kind, BLANK[kind])];
  return Object.fromEntries(
    fieldsOf(kind).flatMap(({ name, type }, at) => {
      const value = values[at] ?? 0;
      return value === blank[at] ? [] : [[name, type === 'keycode' ? format(value) : value]];
    }),
  );
}

function schemaOf(kind: EntryKind): z.ZodMiniType<Saved> {
  const members = fieldsOf(kind).map(({ name, type }) => [
    name,
    z.optional(type === 'keycode' ? z.string() : count.check(z.lte(FIELD_MAXIMUM[type]))),
  ]);
  return z.strictObject(Object.fromEntries(members)) as z.ZodMiniType<Saved>;
}

/** Undefined if one of its keycodes cannot be loaded, since half an entry would do something else. */
function loadEntry<Kind extends EntryKind>(
  fileCheck: FileCheck,
  kind: Kind,
  index: number,
  saved: Saved,
): Entries[Kind] | undefined {
  const place = (): Problem => problems.problem(`at-${kind}`, { index });
  const blank = valuesOf(kind, BLANK[kind]);
  const values = fieldsOf(kind).map(({ name }, at) => {
    const value = saved[name] ?? blank[at];
    return typeof value === 'string' ? loadKeycode(fileCheck, value, place) : value;
  });
  return values.every((value) => value !== undefined) ? entryOf(kind, values) : undefined;
}

const isEmpty = (fileCheck: FileCheck, saved: Saved): boolean =>
  areBlank(
    fileCheck,
    Object.values(saved).filter((value) => typeof value === 'string'),
  );

/**
 * The file's entries, in the order in which they get the keyboard's slots. Where it uses slots that
 * the keyboard lacks, its entries close up. Tap dances cannot, since keys name them by their slots.
 */
function orderFor(
  fileCheck: FileCheck,
  kind: EntryKind,
  listed: readonly (Saved | undefined)[],
  slots: number,
): number[] {
  const indexes = [...listed.keys()];
  const isUsed = listed.map((saved) => !saved || !isEmpty(fileCheck, saved));
  if (kind === 'tapDances' || !isUsed.includes(true, slots)) return indexes;
  return [...indexes.filter((at) => isUsed[at]), ...indexes.filter((at) => !isUsed[at])];
}

export function entriesFormat<Kind extends EntryKind>(
  kind: Kind,
): PartFormat<readonly Entries[Kind][]> {
  const schema = schemaOf(kind);
  return {
    name: kind,
    isExpected: ({ capabilities }) => Boolean(capabilities.entries?.[kind]),

    save(entries, { numbering }) {
      const format = (keycode: number): string => formatForStorage(keycode, numbering);
      return { keywright: { [kind]: entries.map((entry) => setFields(kind, entry, format)) } };
    },

    check(fileCheck, current) {
      const given = fileCheck.file.keywright?.[kind];
      if (given === undefined) return undefined;
      const reader = new MemberReader(fileCheck.fileName);
      const listed = reader.values(z.optional(schema), given, ['keywright', kind]) ?? [];
      for (const fault of reader.faults) fileCheck.leaveOut(leftOut(fault));
      const slots = current?.length ?? 0;
      const order = orderFor(fileCheck, kind, listed, slots);
      for (const index of order.slice(slots)) {
        if (isEmpty(fileCheck, listed[index] ?? {})) continue;
        // What the firmware lacks altogether is named, as its macros or encoders would be.
        if (slots === 0) fileCheck.note(problems.problem(`no-${kind}`));
        else fileCheck.leaveOut(problems.problem(`surplus-${kind}`, { index, slots }));
      }
      if (
        listed.length > 0 &&
        current?.slice(listed.length).some((held) => !isUnused(kind, held))
      ) {
        fileCheck.note(problems.problem(`stay-${kind}`, { index: listed.length }));
      }
      return current?.map((held, slot) => {
        const index = order[slot] ?? slot;
        const saved = listed[index];
        return (saved && loadEntry(fileCheck, kind, index, saved)) ?? held;
      });
    },

    diff: (from, to, board) =>
      to.flatMap((wanted, index) => {
        const old = from[index];
        if (!old || isSameEntry(kind, old, wanted)) return [];
        const texts = describeChange(kind, old, wanted, englishFor(board));
        return { part: kind, index, ...texts, entries: { from: old, to: wanted } };
      }),

    merge: (versions, choose) => mergeLists(versions, choose),
  };
}
