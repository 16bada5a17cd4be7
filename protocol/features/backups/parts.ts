import { isLack } from '../../firmware/lacks';
import type { HubContext, Keyboard, StoredPart } from '../../hub/context';
import { type Change, placeOf } from '../../layout/change';
import { diffLayouts } from '../../layout/diff';
import type { Layout } from '../../layout/layout';
import { PART_NAMES } from '../../layout/places';
import { oncePer } from '../../once-per';
import { KeywrightError, type Problem } from '../../problem';
import { backupProblems as problems } from './problems';

const partsOfHub = oncePer((hub: HubContext): readonly StoredPart[] =>
  PART_NAMES.flatMap((name) =>
    hub.features.flatMap(({ part }) => (part?.name === name ? part : [])),
  ),
);

/** The parts that the hub's features bring, in the order in which a load writes them. */
export const partsOf = ({ hub }: Keyboard): readonly StoredPart[] => partsOfHub(hub);

/** A part that the firmware refuses is skipped. Keys are not, and nor is a lost connection. */
export async function readPart(keyboard: Keyboard, part: StoredPart): Promise<unknown> {
  try {
    return await part.read(keyboard);
  } catch (error) {
    const isRefused = error instanceof KeywrightError && !keyboard.ended.aborted;
    if (isRefused && part.name !== 'keys') return undefined;
    throw error;
  }
}

export async function readLayout(keyboard: Keyboard): Promise<Layout> {
  const { layerCount, name } = keyboard.state;
  if (layerCount === 0) throw problems.error('no-layers', { name });
  const layout: Record<string, unknown> = {};
  for (const part of partsOf(keyboard)) layout[part.name] = await readPart(keyboard, part);
  return layout;
}

/** Reads the places of these changes anew, and as little else as each part can. */
export async function readPlaces(keyboard: Keyboard, changes: readonly Change[]): Promise<void> {
  for (const part of partsOf(keyboard)) {
    const own = changes.filter((change) => change.part === part.name);
    if (own.length > 0) await (part.readPlaces?.(keyboard, own) ?? readPart(keyboard, part));
  }
}

/** What the hub has seen, without a report. */
export const knownLayout = (keyboard: Keyboard): Layout =>
  Object.fromEntries(partsOf(keyboard).map((part) => [part.name, part.known(keyboard)]));

/** Writes what differs, and reads it back. Resolves to what the user should know of it. */
export async function writeLayout(
  keyboard: Keyboard,
  from: Layout,
  to: Layout,
): Promise<Problem[]> {
  const notes: Problem[] = [];
  const changed = new Set(diffLayouts(keyboard.state, from, to).map(({ part }) => part));
  for (const part of partsOf(keyboard)) {
    const [old, wanted] = [from[part.name], to[part.name]];
    if (!changed.has(part.name) || !old || !wanted) continue;
    try {
      await part.write(keyboard, old, wanted, (note) => notes.push(note));
    } catch (error) {
      // A part that the firmware lacks, or does not let us change, is left out with a note.
      if (!isLack(error) || part.name === 'keys') throw error;
      notes.push(error.problem);
    }
  }
  return notes;
}

/** Of `changes`, which were to bring the keyboard to `wanted`, those that have moved their place. */
export function changesMade(
  keyboard: Keyboard,
  changes: readonly Change[],
  wanted: Layout,
): Change[] {
  const held = knownLayout(keyboard);
  const startOf = (change: Change): string => placeOf(change) + change.from;
  const unmoved = new Set(diffLayouts(keyboard.state, held, wanted).map(startOf));
  return changes.filter((change) => held[change.part] && !unmoved.has(startOf(change)));
}
