import * as z from 'zod/mini';
import { MemberReader } from '../../formats/layout-file/members';
import { count } from '../../formats/numbers';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { isSameJson } from '../../same-json';
import {
  type Actuation,
  byPlace,
  type DksEntry,
  type DksPlace,
  isAt,
  toHundredths,
} from '../actuation';
import { diffActuation } from '../actuation-changes';
import { assertValid } from '../actuation-limits';
import { matrixOf } from '../board';
import { type FileCheck, mergeLists, type PartFormat, type Versions } from '../part-format';
import { layoutProblems as problems, leftOut, travelProblems } from '../problems';
import { loadKeycode, saveKeycode } from './keycode-text';
import { hasOtherMatrix } from './keys';

/** As the keyboard would hold it, so that it compares equal to what is read back. */
const mm = z.pipe(
  z.number(),
  z.transform((travel) => toHundredths(travel) / 100),
);
const apRecord = z.object({ index: count, ap: mm, dzt: mm, dzb: mm });
const rtRecord = z.object({
  index: count,
  enabled: z.boolean(),
  crtEnabled: z.boolean(),
  rt1: mm,
  rt2: mm,
});
const dksRecord = z.object({
  layer: count,
  row: count,
  col: count,
  actuation: z.array(mm),
  actions: z.array(z.object({ key: z.string(), points: z.array(count) })),
});

const placeOf =
  ({ layer, row, col }: DksPlace) =>
  (): Problem =>
    travelProblems.problem('at-dks', { layer, row, col });

/**
 * Another program may have left a value that Keywright would not write, and new firmware may have
 * less room. That record is left out, so that it does not cost the rest of a backup.
 */
function isTaken(
  { board, leaveOut }: FileCheck,
  held: Actuation,
  change: Partial<Actuation>,
): boolean {
  try {
    assertValid(board, held, { ...held, ...change });
    return true;
  } catch (error) {
    if (!(error instanceof KeywrightError)) throw error;
    leaveOut(withCause(problems.problem('actuation-unfit'), error.problem));
    return false;
  }
}

function overlay<Value>(
  { leaveOut }: FileCheck,
  current: readonly Value[],
  saved: readonly ((Value & { index: number }) | undefined)[] | undefined,
  isValid: (records: Value[]) => boolean,
): Value[] {
  const records = [...current];
  for (const { index: key, ...record } of saved?.filter((each) => each !== undefined) ?? []) {
    if (key >= current.length) leaveOut(travelProblems.problem('no-analog-key', { key }));
    else if (isSameJson(record, current[key])) continue;
    else if (isValid(current.with(key, record as Value))) records[key] = record as Value;
  }
  return records;
}

/** The file's entries replace the keyboard's, but for those whose counterpart cannot be loaded. */
function loadDks(
  fileCheck: FileCheck,
  current: Actuation,
  saved: readonly (z.output<typeof dksRecord> | undefined)[] | undefined,
): DksEntry[] {
  const readable = saved?.filter((each) => each !== undefined) ?? [];
  // Of two entries for one place, the later counts.
  const placed = new Map(readable.map((each) => [String([each.layer, each.row, each.col]), each]));
  // An entry that cannot be read may be for any place.
  const isWhole = readable.length === saved?.length;
  let taken = current.dks.filter((held) => !isWhole || readable.some((each) => isAt(each, held)));
  for (const each of [...placed.values()].sort(byPlace)) {
    const actions = each.actions.flatMap(({ key: text, points }) => {
      const key = loadKeycode(fileCheck, text, placeOf(each));
      return key === undefined ? [] : { key, points };
    });
    const dks = [...taken.filter((held) => !isAt(held, each)), { ...each, actions }];
    const isRead = actions.length === each.actions.length;
    if (isRead && isTaken(fileCheck, current, { dks })) taken = dks;
  }
  return taken.sort(byPlace);
}

export const actuationFormat: PartFormat<Actuation> = {
  name: 'actuation',
  isExpected: (board) => Boolean(board.capabilities.analog ?? board.config?.actuation),

  save: ({ apEnabled, ap, rt, dks }, board, warn) => ({
    actuation: {
      apEnabled,
      ap: ap.map((record, key) => ({ index: key, ...record })),
      rt: rt.map((record, key) => ({ index: key, ...record })),
      dks: dks.map((entry) => ({
        index: entry.row * matrixOf(board).cols + entry.col,
        ...entry,
        actions: entry.actions.map(({ key, points }) => ({
          key: saveKeycode(board, key, placeOf(entry), warn),
          points,
        })),
      })),
    },
  }),

  check(fileCheck, current) {
    const { file, fileName } = fileCheck;
    if (file.actuation === undefined) return undefined;
    // Its records are numbered by the matrix.
    if (!current || hasOtherMatrix(fileCheck)) {
      fileCheck.note(travelProblems.problem('actuation-left-out'));
      return undefined;
    }
    const reader = new MemberReader(fileName);
    const saved = reader.record(file.actuation, ['actuation']);
    const records = <Value>(
      schema: z.ZodMiniType<Value>,
      name: string,
    ): (Value | undefined)[] | undefined =>
      saved && reader.values(schema, saved[name], ['actuation', name]);
    const isValid = (change: Partial<Actuation>): boolean => isTaken(fileCheck, current, change);
    const isOn = saved && reader.value(z.boolean(), saved.apEnabled, ['actuation', 'apEnabled']);
    const wanted = {
      ...current,
      apEnabled: isOn ?? current.apEnabled,
      ap: overlay(fileCheck, current.ap, records(apRecord, 'ap'), (ap) => isValid({ ap })),
      rt: overlay(fileCheck, current.rt, records(rtRecord, 'rt'), (rt) => isValid({ rt })),
      dks: loadDks(fileCheck, current, records(dksRecord, 'dks')),
    };
    for (const fault of reader.faults) fileCheck.leaveOut(leftOut(fault));
    return wanted;
  },

  diff: diffActuation,

  merge({ from, to, held }, choose) {
    const versionsOf = <Value>(pick: (actuation: Actuation) => Value): Versions<Value> => ({
      from: pick(from),
      to: pick(to),
      held: pick(held),
    });
    const places = [...from.dks, ...to.dks, ...held.dks].filter(
      (entry, at, all) => all.findIndex((other) => isAt(other, entry)) === at,
    );
    const dks = places.flatMap(
      (place) => choose(versionsOf((each) => each.dks.find((entry) => isAt(entry, place)))) ?? [],
    );
    return {
      ...held,
      apEnabled: choose(versionsOf(({ apEnabled }) => apEnabled)),
      ap: mergeLists(
        versionsOf(({ ap }) => ap),
        choose,
      ),
      rt: mergeLists(
        versionsOf(({ rt }) => rt),
        choose,
      ),
      dks: dks.sort(byPlace),
    };
  },
};
