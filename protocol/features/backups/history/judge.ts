import type { LayoutFile } from '../../../formats/layout-file/schema';
import type { Keyboard } from '../../../hub/context';
import { isBlank } from '../../../keycodes';
import { type Change, isEveryday, isLighting } from '../../../layout/change';
import { diffLayouts } from '../../../layout/diff';
import { ENTRY_KINDS, type EntryKind, isUnused } from '../../../layout/entries';
import type { Layout } from '../../../layout/layout';
import { withDarknessUnseen } from '../../../layout/parts/settings';
import { planFile } from '../../../layout/plan';
import { toLayoutFile } from '../../../layout/to-file';
import { KeywrightError } from '../../../problem';
import { archiveOf } from './archive';
import type { KnownKeyboard, Offer } from './known-keyboards';
import { hasAnyMacro, hasSameKeys, isSameLayout } from './same-files';
import { isBeforeErasing, type Snapshot } from './snapshot';
import { isOtherFirmware } from './unread';

const MANY_KEYS = 8;

/** The notes of a plan which say that the keyboard has less room than it had. */
const LOST_ROOM = [
  'matrix-size',
  'surplus-layer',
  'surplus-macro',
  'macros-left-out',
  'macros-unsupported',
];

/** How a keyboard differs from what it held before. */
export interface Difference {
  readonly changes: readonly Change[];
  /** Some of the old layout has no place on the keyboard any more. */
  readonly isUnfit?: boolean;
  /** The firmware is another, or we have reset the keyboard or started its bootloader. */
  readonly isExpected?: boolean;
  /** The old layout was Keywright's own work, down to its lighting. */
  readonly wasEdited?: boolean;
}

export function differenceFrom(
  keyboard: Keyboard,
  { entry, file }: Snapshot,
  found: Layout,
): Difference {
  const isNewFirmware = isOtherFirmware(keyboard.state, file);
  const { lacks } = keyboard.state.capabilities;
  try {
    const { wanted, notes, refusal } = planFile(keyboard.state, found, entry.id, file);
    const settings = withDarknessUnseen(keyboard.state, wanted.settings, found.settings);
    const isRedrawn = !isNewFirmware && isCutAnew(keyboard, file, found);
    const keys = isRedrawn ? found.keys : wanted.keys;
    // What this connection could not read may well be there still.
    const isNoLoss: Record<string, boolean> = {
      'matrix-size': isRedrawn,
      'surplus-layer': lacks.includes('layerCount'),
      'macros-unsupported': lacks.includes('macros'),
    };
    const lostRoom = LOST_ROOM.filter((code) => !isNoLoss[code]);
    return {
      // Names are not on the keyboard, so they tell nothing of what has happened to it.
      changes: diffLayouts(keyboard.state, { ...wanted, keys, settings, names: undefined }, found),
      isUnfit: notes.some(({ code }) => lostRoom.includes(code)) || (isNewFirmware && !!refusal),
      isExpected: isNewFirmware || isBeforeErasing(entry.reason),
      wasEdited: entry.reason !== 'connect',
    };
  } catch (error) {
    if (error instanceof KeywrightError) return { changes: [], isUnfit: true };
    throw error;
  }
}

/** Whether only the definition's matrix is new, so that the same keycodes fall into other rows. */
function isCutAnew(keyboard: Keyboard, old: LayoutFile, found: Layout): boolean {
  const { rows, cols } = old.keywright?.matrix ?? keyboard.definition.matrix;
  const { matrix } = keyboard.definition;
  if (rows === matrix.rows && cols === matrix.cols) return false;
  const before = old.layers.flat();
  const now = toLayoutFile(keyboard.state, { keys: found.keys }).file.layers.flat();
  return before.slice(0, now.length).every((keycode, at) => keycode === now[at]);
}

/** Menu values and magic switches are not counted: the keyboard's own keys change them all the time. */
export const touchesLayout = ({ changes, isUnfit }: Difference): boolean =>
  Boolean(isUnfit) || !changes.every(isEveryday);

const keysIn = (changes: readonly Change[]): number =>
  changes.filter(({ part }) => part === 'keys' || part === 'encoders').length;

export function hasManyKeys({ definition }: Keyboard, changes: readonly Change[]): boolean {
  const { rows, cols } = definition.matrix;
  return keysIn(changes) >= Math.min(MANY_KEYS, Math.max(2, (rows * cols) / 2));
}

const hasBlankKeys = ({ keys }: Layout): boolean =>
  (keys ?? []).every((layer) => layer.every(isBlank));

/** Another build empties every slot. A single one may as well have been deleted by hand. */
function hasLostAllEntries(found: Layout, changes: readonly Change[]): boolean {
  const lost = changes.filter(({ part }) => ENTRY_KINDS.some((kind) => kind === part));
  const isEmpty = (kind: EntryKind): boolean =>
    (found[kind] ?? []).every((entry) => isUnused(kind, entry));
  return lost.length > 1 && ENTRY_KINDS.every(isEmpty);
}

/** The layouts that a reflash is known to leave on this keyboard. */
async function startingPoints({ hub }: Keyboard, known: KnownKeyboard): Promise<LayoutFile[]> {
  const ids = [known.firstId, ...known.resetIds];
  const snapshots = await Promise.all(ids.map((id) => archiveOf(hub.store).find(id)));
  return snapshots.flatMap((snapshot) => snapshot?.file ?? []);
}

/** The starting points whose keys the keyboard holds, with no macro but theirs. */
async function startingPointsHeld(
  keyboard: Keyboard,
  known: KnownKeyboard,
  file: LayoutFile,
): Promise<LayoutFile[]> {
  const isHeld = hasAnyMacro(file) ? isSameLayout : hasSameKeys;
  return (await startingPoints(keyboard, known)).filter((start) => isHeld(start, file));
}

/** Whether `found` may be what a reflash left, although a twin was last seen with it too. */
export async function mayBeFresh(
  keyboard: Keyboard,
  known: KnownKeyboard,
  found: Layout,
): Promise<boolean> {
  const { file } = toLayoutFile(keyboard.state, found);
  if (hasAnyMacro(file)) return false;
  return hasBlankKeys(found) || (await startingPointsHeld(keyboard, known, file)).length > 0;
}

/** What kind of change this is; undefined when it is none. */
export async function judge(
  keyboard: Keyboard,
  known: KnownKeyboard,
  difference: Difference,
  found: Layout,
): Promise<Offer['kind'] | undefined> {
  const { changes, isUnfit, isExpected, wasEdited } = difference;
  if (isUnfit) return 'wiped';
  if (changes.length === 0) return undefined;
  if (isExpected || hasManyKeys(keyboard, changes)) return 'wiped';
  if (hasBlankKeys(found) && changes.some(({ part }) => part === 'keys')) return 'wiped';
  const hasNoMacro = found.macros?.macros.every(({ length }) => !length);
  if (hasNoMacro && changes.some(({ part }) => part === 'macros')) return 'wiped';
  if (hasLostAllEntries(found, changes)) return 'wiped';

  const { file } = toLayoutFile(keyboard.state, found);
  const starts = await startingPointsHeld(keyboard, known, file);
  if (touchesLayout(difference)) return starts.length > 0 ? 'wiped' : 'changed';
  const lighting = changes.filter(isLighting);
  if (lighting.length === 0) return undefined;
  // A reflash would have taken the macros too.
  if (hasAnyMacro(file)) return 'lighting';
  // A lighting key changes one value, and may well step through the one that a reset would leave.
  const settingsOf = ({ keywright }: LayoutFile): string =>
    JSON.stringify([keywright?.settings, keywright?.keyColors]);
  const isBackAtStart = starts.some((start) => settingsOf(start) === settingsOf(file));
  return isBackAtStart && (wasEdited || lighting.length > 1) ? 'wiped' : 'lighting';
}
