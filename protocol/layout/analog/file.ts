// The member `keywright.analogProfiles` of a layout file. See docs/layout-file-format.md.
import * as z from 'zod/mini';
import type { Path } from '../../definitions/findings';
import { MemberReader } from '../../formats/layout-file/members';
import { byte, count } from '../../formats/numbers';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { rowColOf } from '../../row-col';
import { DKS_STAGES } from '../actuation';
import { keyIndex } from '../actuation-limits';
import type { Board } from '../board';
import type { FileCheck, Warn } from '../part-format';
import { loadKeycode, saveKeycode } from '../parts/keycode-text';
import { leftOut, travelProblems } from '../problems';
import { assertName, checkedTravel } from './limits';
import { profileProblems as problems } from './problems';
import {
  type AnalogKey,
  type AnalogProfile,
  type AnalogProfiles,
  DKS_SLOTS,
  dksCount,
  keyWith,
  type Pair,
  PAIR_RULES,
  type Role,
  type Travels,
} from './profiles';

const four = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item).check(z.length(DKS_STAGES));

const place = z.object({ row: count, col: count });
const travels = z.object({
  enabled: z.boolean(),
  ap: z.number(),
  rt1: z.number(),
  rt2: z.number(),
});
const roleRecord = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('toggle') }),
  z.object({ kind: z.literal('gamepad'), control: byte }),
  z.object({
    kind: z.literal('dks'),
    actuation: four(z.number()),
    actions: four(z.object({ key: z.string(), moves: four(count.check(z.lte(0xf))) })),
  }),
]);
// Tools that rewrite JSON turn a missing member into null.
const keyRecord = z.extend(place, {
  enabled: z.nullish(z.boolean()),
  ap: z.nullish(z.number()),
  rt1: z.nullish(z.number()),
  rt2: z.nullish(z.number()),
  role: z.nullish(roleRecord),
});
const pairRecord = z.object({ slot: count, first: place, second: place, rule: z.enum(PAIR_RULES) });

type Place = z.output<typeof place>;

const keyPlace = (number: number, { row, col }: Place): Problem =>
  problems.problem('at-analog-key', { number, row, col });

/** Members are in a fixed order, so that equal profiles give equal text. */
const inOrder = ({ enabled, ap, rt1, rt2 }: Partial<Travels>): Partial<Travels> =>
  keyWith({ enabled, ap, rt1, rt2 });

function saveRole(role: Role, saveKey: (keycode: number) => string): z.output<typeof roleRecord> {
  if (role.kind !== 'dks') return role;
  const actions = role.actions.map(({ key, moves }) => ({ key: saveKey(key), moves: [...moves] }));
  return { kind: 'dks', actuation: [...role.actuation], actions };
}

/** Only the keys that have something of their own are listed. */
export function saveProfiles(analog: AnalogProfiles, board: Board, warn: Warn): unknown {
  const { active, profiles, cols } = analog;
  const placeOf = (at: number): Place => rowColOf(at, cols);
  const saved = ({ name, global, keys, pairs }: AnalogProfile, number: number): unknown => ({
    name,
    global: inOrder(global),
    keys: keys.flatMap(({ role, ...own }, at) => {
      const saveKey = (keycode: number): string =>
        saveKeycode(board, keycode, () => keyPlace(number, placeOf(at)), warn);
      const members = { ...inOrder(own), ...(role && { role: saveRole(role, saveKey) }) };
      return Object.keys(members).length > 0 ? { ...placeOf(at), ...members } : [];
    }),
    pairs: pairs.flatMap((pair, slot) =>
      pair
        ? { slot, first: placeOf(pair.first), second: placeOf(pair.second), rule: pair.rule }
        : [],
    ),
  });
  return { active, profiles: profiles.map((profile, at) => profile && saved(profile, at + 1)) };
}

/** Whatever cannot be loaded is left out and named, and its place stays as it is in `held`. */
function attempt<Value>(
  { leaveOut }: FileCheck,
  where: Problem,
  load: () => Value,
): Value | undefined {
  try {
    return load();
  } catch (error) {
    if (!(error instanceof KeywrightError)) throw error;
    leaveOut(leftOut(withCause(where, error.problem)));
    return undefined;
  }
}

/** An odd value that the keyboard holds already is not written, and so is not judged. */
const loadTravel = (travel: number, held: number | undefined): number =>
  travel === held ? held : checkedTravel(travel);

function loadTravels(
  saved: Omit<z.output<typeof keyRecord>, keyof Place>,
  held: AnalogKey,
): AnalogKey {
  const load = (field: 'ap' | 'rt1' | 'rt2'): number | undefined => {
    const travel = saved[field] ?? undefined;
    return travel === undefined ? undefined : loadTravel(travel, held[field]);
  };
  const enabled = saved.enabled ?? undefined;
  return keyWith({ enabled, ap: load('ap'), rt1: load('rt1'), rt2: load('rt2') });
}

function loadRole(
  fileCheck: FileCheck,
  where: Problem,
  saved: z.output<typeof roleRecord> | undefined,
  held: Role | undefined,
): Role | undefined {
  if (saved?.kind !== 'dks') return saved;
  const old = held?.kind === 'dks' ? held.actuation : [];
  const actuation = saved.actuation.map((travel, stage) => loadTravel(travel, old[stage]));
  const actions = saved.actions.flatMap(({ key: text, moves }) => {
    const key = loadKeycode(fileCheck, text, () => where);
    return key === undefined ? [] : { key, moves };
  });
  return actions.length === DKS_STAGES ? { kind: 'dks', actuation, actions } : held;
}

/** An entry that cannot be read may be for any place, so then the unlisted ones stay as they are. */
const isWhole = (list: readonly unknown[] | undefined): boolean =>
  list !== undefined && !list.includes(undefined);

function loadKeys(
  fileCheck: FileCheck,
  number: number,
  saved: readonly (z.output<typeof keyRecord> | undefined)[] | undefined,
  held: AnalogProfile,
): AnalogKey[] {
  const keys = isWhole(saved) ? held.keys.map((): AnalogKey => ({})) : [...held.keys];
  for (const record of saved?.filter((each) => each !== undefined) ?? []) {
    const where = keyPlace(number, record);
    const at = attempt(fileCheck, where, () => keyIndex(fileCheck.board, record));
    const old = held.keys[at ?? -1];
    if (at === undefined || !old) continue;
    const load = (): AnalogKey =>
      keyWith({
        ...loadTravels(record, old),
        role: loadRole(fileCheck, where, record.role ?? undefined, old.role),
      });
    keys[at] = attempt(fileCheck, where, load) ?? old;
  }
  const room = Math.max(DKS_SLOTS, dksCount(held));
  for (let at = keys.length - 1; at >= 0 && dksCount({ ...held, keys }) > room; at--) {
    const role = held.keys[at]?.role;
    if (keys[at]?.role?.kind !== 'dks' || role?.kind === 'dks') continue;
    keys[at] = keyWith({ ...keys[at], role });
    fileCheck.leaveOut(leftOut(travelProblems.problem('dks-full', { count: DKS_SLOTS })));
  }
  return keys;
}

function loadPairs(
  fileCheck: FileCheck,
  number: number,
  saved: readonly (z.output<typeof pairRecord> | undefined)[] | undefined,
  held: AnalogProfile,
): (Pair | null)[] {
  const pairs = isWhole(saved) ? held.pairs.map((): Pair | null => null) : [...held.pairs];
  for (const { slot, rule, ...keys } of saved?.filter((each) => each !== undefined) ?? []) {
    const where = problems.problem('at-analog-pair', { number, slot: slot + 1 });
    const pair = attempt(fileCheck, where, () => {
      const first = keyIndex(fileCheck.board, keys.first);
      const second = keyIndex(fileCheck.board, keys.second);
      if (first === second) throw problems.error('pair-same-key');
      if (slot >= pairs.length) throw problems.error('pairs-full', { count: pairs.length });
      return { first, second, rule };
    });
    if (slot < pairs.length) pairs[slot] = pair ?? held.pairs[slot] ?? null;
  }
  return pairs;
}

function loadProfile(
  fileCheck: FileCheck,
  reader: MemberReader,
  { saved, path, number }: { saved: unknown; path: Path; number: number },
  held: AnalogProfile,
): AnalogProfile {
  const fields = reader.record(saved, path);
  if (!fields) return held;
  const name = reader.text(fields.name, [...path, 'name']);
  const global = reader.value(travels, fields.global, [...path, 'global']);
  const keys = reader.values(keyRecord, fields.keys, [...path, 'keys']);
  const pairs = reader.values(pairRecord, fields.pairs, [...path, 'pairs']);
  const where = problems.problem('at-analog-profile', { number });
  const loadedName = attempt(fileCheck, where, () => {
    if (name !== undefined && name !== held.name) assertName(name);
    return name;
  });
  const loadGlobal = (): AnalogKey | undefined => global && loadTravels(global, held.global);
  return {
    name: loadedName ?? held.name,
    global: {
      ...held.global,
      ...attempt(fileCheck, where, loadGlobal),
    },
    keys: loadKeys(fileCheck, number, keys, held),
    pairs: loadPairs(fileCheck, number, pairs, held),
  };
}

/** What the keyboard holds once `given` is loaded. */
export function loadProfiles(
  fileCheck: FileCheck,
  given: unknown,
  held: AnalogProfiles,
): AnalogProfiles {
  const reader = new MemberReader(fileCheck.fileName);
  const root = ['keywright', 'analogProfiles'];
  const fields = reader.record(given, root);
  const { length } = held.profiles;
  const index = count.check(z.lt(length));
  const active = fields && reader.value(index, fields.active, [...root, 'active']);
  const listed =
    fields &&
    reader.list(fields.profiles, [...root, 'profiles'], (saved, path) => ({ saved, path }));
  const profiles = held.profiles.map((profile, at) => {
    const entry = listed?.[at];
    if (!entry || entry.saved === null || !profile) return profile;
    return loadProfile(fileCheck, reader, { ...entry, number: at + 1 }, profile);
  });
  if (listed && listed.length > length) {
    const surplus = problems.problem('no-analog-profile', { number: length + 1, count: length });
    fileCheck.leaveOut(leftOut(surplus));
  }
  for (const fault of reader.faults) fileCheck.leaveOut(leftOut(fault));
  return { ...held, active: active ?? held.active, profiles };
}
