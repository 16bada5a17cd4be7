import * as z from 'zod/mini';
import { invalidData, parseMember } from '../../formats/layout-file/read';
import { index } from '../../hub/command';
import type { Keyboard } from '../../hub/context';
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
import { KeywrightError, type Problem, withCause } from '../../problem';
import { assertValid, writeActuation } from '../../features/actuation/change';
import { actuationProblems as problems } from '../../features/actuation/problems';
import { named } from '../../features/keymap/keycode-input';
import { type Change, type Fitting, mergeLists, type Part, type Versions } from '../part';
import { backupProblems } from '../../features/backups/problems';
import { loadKeycode, saveKeycode } from './keycode-text';
import { hasOtherMatrix } from './keys';

/** As the keyboard would hold it, so that it compares equal to what is read back. */
const mm = z.pipe(
  z.number(),
  z.transform((travel) => toHundredths(travel) / 100),
);
const member = z.object({
  apEnabled: z.boolean(),
  ap: z.array(z.object({ index, ap: mm, dzt: mm, dzb: mm })),
  rt: z.array(z.object({ index, enabled: z.boolean(), crtEnabled: z.boolean(), rt1: mm, rt2: mm })),
  dks: z.array(
    z.object({
      layer: index,
      row: index,
      col: index,
      actuation: z.array(mm),
      actions: z.array(z.object({ key: z.string(), points: z.array(index) })),
    }),
  ),
});

const placeOf =
  ({ layer, row, col }: DksPlace) =>
  (): Problem =>
    problems.problem('at-dks', { layer, row, col });

/**
 * Another program may have left a value that Keywright would not write, and new firmware may have
 * less room. That record is left out, so that it does not cost the rest of a backup.
 */
function isTaken(
  { keyboard, leaveOut }: Fitting,
  held: Actuation,
  change: Partial<Actuation>,
): boolean {
  try {
    assertValid(keyboard, held, { ...held, ...change });
    return true;
  } catch (error) {
    if (!(error instanceof KeywrightError)) throw error;
    const what = withCause(backupProblems.problem('actuation-unfit'), error.problem);
    leaveOut(what, invalidData(error.problem).problem);
    return false;
  }
}

function overlay<Value>(
  { leaveOut }: Fitting,
  current: readonly Value[],
  saved: readonly (Value & { index: number })[],
  isValid: (records: Value[]) => boolean,
): Value[] {
  const records = [...current];
  for (const { index: key, ...record } of saved) {
    if (key >= current.length) leaveOut(problems.problem('no-analog-key', { key }));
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

function dksText(keyboard: Keyboard, entry?: DksEntry): string {
  if (!entry) return '–';
  const actions = entry.actions.map(
    ({ key, points }) => `${named(keyboard, key).name}(${points.map((at) => DKS_POINTS[at])})`,
  );
  return `${entry.actuation.join('/')} mm ${actions.join(' ')}`;
}

export const actuationPart: Part<Actuation> = {
  name: 'actuation',
  isExpected: ({ state }) => Boolean(state.config?.actuation),

  async read(keyboard) {
    const value = await keyboard.services.analog?.readAll();
    if (value) keyboard.publish('actuation', { status: 'ready', value });
    return value;
  },

  shownAs: 'actuation',
  known: ({ state: { actuation } }) =>
    actuation?.status === 'ready' ? actuation.value : undefined,

  save: ({ apEnabled, ap, rt, dks }, keyboard, warn) => ({
    actuation: {
      apEnabled,
      ap: ap.map((record, key) => ({ index: key, ...record })),
      rt: rt.map((record, key) => ({ index: key, ...record })),
      dks: dks.map((entry) => ({
        index: entry.row * keyboard.definition.matrix.cols + entry.col,
        ...entry,
        actions: entry.actions.map(({ key, points }) => ({
          key: saveKeycode(keyboard, key, placeOf(entry), warn),
          points,
        })),
      })),
    },
  }),

  check(fitting, current) {
    const { file, fileName } = fitting;
    if (file.actuation === undefined) return undefined;
    // Its records are numbered by the matrix.
    if (!current || hasOtherMatrix(fitting)) {
      fitting.note(problems.problem('actuation-left-out'));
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
        key: loadKeycode(fitting, key, placeOf(entry)) ?? 0,
        points,
      })),
    }));
    const isValid = (change: Partial<Actuation>): boolean => isTaken(fitting, current, change);
    const taken: DksEntry[] = [];
    for (const entry of dks.sort(byPlace))
      if (isValid({ dks: [...taken, entry] })) taken.push(entry);
    return {
      ...current,
      apEnabled: saved.apEnabled,
      ap: overlay(fitting, current.ap, saved.ap, (ap) => isValid({ ap })),
      rt: overlay(fitting, current.rt, saved.rt, (rt) => isValid({ rt })),
      dks: taken,
    };
  },

  diff(from, to, keyboard) {
    const { cols } = keyboard.definition.matrix;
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
            keyboard,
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

  write: (keyboard, _from, to) => writeActuation(keyboard, to),
};
