import * as z from 'zod/mini';
import { invalidData, parseMember } from '../../formats/layout-file/read';
import { count } from '../../formats/numbers';
import { formatKeycode } from '../../keycodes';
import { KeywrightError, type Problem, withCause } from '../../problem';
import {
  type Actuation,
  type Ap,
  byPlace,
  difference,
  DKS_POINTS,
  type DksEntry,
  type DksPlace,
  isAt,
  type Rt,
  toHundredths,
} from '../actuation';
import { assertValid } from '../actuation-limits';
import { type Board, matrixOf } from '../board';
import type { Change } from '../change';
import { type FileCheck, mergeLists, type PartFormat, type Versions } from '../part-format';
import { layoutProblems as problems, travelProblems } from '../problems';
import { loadKeycode, saveKeycode } from './keycode-text';
import { hasOtherMatrix } from './keys';

/** As the keyboard would hold it, so that it compares equal to what is read back. */
const mm = z.pipe(
  z.number(),
  z.transform((travel) => toHundredths(travel) / 100),
);
const member = z.object({
  apEnabled: z.boolean(),
  ap: z.array(z.object({ index: count, ap: mm, dzt: mm, dzb: mm })),
  rt: z.array(
    z.object({ index: count, enabled: z.boolean(), crtEnabled: z.boolean(), rt1: mm, rt2: mm }),
  ),
  dks: z.array(
    z.object({
      layer: count,
      row: count,
      col: count,
      actuation: z.array(mm),
      actions: z.array(z.object({ key: z.string(), points: z.array(count) })),
    }),
  ),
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
    const what = withCause(problems.problem('actuation-unfit'), error.problem);
    leaveOut(what, invalidData(error.problem).problem);
    return false;
  }
}

function overlay<Value>(
  { leaveOut }: FileCheck,
  current: readonly Value[],
  saved: readonly (Value & { index: number })[],
  isValid: (records: Value[]) => boolean,
): Value[] {
  const records = [...current];
  for (const { index: key, ...record } of saved) {
    if (key >= current.length) leaveOut(travelProblems.problem('no-analog-key', { key }));
    else if (JSON.stringify(record) === JSON.stringify(current[key])) continue;
    else if (isValid(current.with(key, record as Value))) records[key] = record as Value;
  }
  return records;
}

const apText = (value?: Ap): string => (value ? `${value.ap} mm ↑${value.dzt} ↓${value.dzb}` : '');

const rtText = (value?: Rt): string =>
  value
    ? `${value.enabled ? '●' : '○'} ↓${value.rt1} ↑${value.rt2} mm${value.crtEnabled ? ' ∞' : ''}`
    : '';

function dksText(board: Board, entry?: DksEntry): string {
  if (!entry) return '–';
  const actions = entry.actions.map(
    ({ key, points }) =>
      `${formatKeycode(key, board.numbering)}(${points.map((at) => DKS_POINTS[at])})`,
  );
  return `${entry.actuation.join('/')} mm ${actions.join(' ')}`;
}

export const actuationFormat: PartFormat<Actuation> = {
  name: 'actuation',
  isExpected: (board) => Boolean(board.config?.actuation),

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
    const saved = parseMember(member, file.actuation, fileName, ['actuation']);
    // Of two entries for one place, the later counts.
    const placed = new Map(
      saved.dks.map((each) => [String([each.layer, each.row, each.col]), each]),
    );
    const dks = [...placed.values()].map((entry) => ({
      ...entry,
      actions: entry.actions.map(({ key, points }) => ({
        key: loadKeycode(fileCheck, key, placeOf(entry)) ?? 0,
        points,
      })),
    }));
    const isValid = (change: Partial<Actuation>): boolean => isTaken(fileCheck, current, change);
    const taken: DksEntry[] = [];
    for (const entry of dks.sort(byPlace))
      if (isValid({ dks: [...taken, entry] })) taken.push(entry);
    return {
      ...current,
      apEnabled: saved.apEnabled,
      ap: overlay(fileCheck, current.ap, saved.ap, (ap) => isValid({ ap })),
      rt: overlay(fileCheck, current.rt, saved.rt, (rt) => isValid({ rt })),
      dks: taken,
    };
  },

  diff(from, to, board) {
    const { cols } = matrixOf(board);
    const { ap, rt, cleared, set } = difference(from, to);
    const at = (key: number): string => `${Math.floor(key / cols)},${key % cols}`;
    const change = (label: string, old: string, text: string): Change => ({
      part: 'actuation',
      label,
      from: old,
      to: text,
    });
    const switched = { ...change('AP', `${+from.apEnabled}`, `${+to.apEnabled}`), isSwitch: true };
    return [
      ...(from.apEnabled === to.apEnabled ? [] : [switched]),
      ...ap.map(([key, value]) => change(`AP ${at(key)}`, apText(from.ap[key]), apText(value))),
      ...rt.map(([key, value]) => change(`RT ${at(key)}`, rtText(from.rt[key]), rtText(value))),
      ...[...cleared, ...set].map((place) => {
        const textIn = ({ dks }: Actuation): string =>
          dksText(
            board,
            dks.find((entry) => isAt(entry, place)),
          );
        return change(`DKS L${place.layer} ${place.row},${place.col}`, textIn(from), textIn(to));
      }),
    ];
  },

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
