import { LAYOUT_FILE_VERSION, type LayoutFile } from '../../formats/layout-file/schema';
import type { Keyboard } from '../../hub/context';
import { KeywrightError, type Problem } from '../../problem';
import { toVendorProductId } from '../../usb-id';
import type { Change, Contents, Part } from '../../layout/part';
import { PARTS } from '../../layout/parts';
import { backupProblems as problems } from './problems';

/** A part that the firmware refuses is skipped. Keys are not, and nor is a lost connection. */
export async function readPart(keyboard: Keyboard, part: Part): Promise<unknown> {
  try {
    return await part.read(keyboard);
  } catch (error) {
    const isRefused = error instanceof KeywrightError && !keyboard.ended.aborted;
    if (isRefused && part.name !== 'keys') return undefined;
    throw error;
  }
}

export async function readContents(keyboard: Keyboard): Promise<Contents> {
  const { layerCount, name } = keyboard.state;
  if (layerCount === 0) throw problems.error('no-layers', { name });
  const contents: Record<string, unknown> = {};
  for (const part of PARTS) contents[part.name] = await readPart(keyboard, part);
  return contents;
}

/** What the hub has seen since `lastRead`, without a report. */
export function knownContents(keyboard: Keyboard, lastRead: Contents): Contents {
  return Object.fromEntries(
    PARTS.map((part) => [part.name, part.known(keyboard) ?? lastRead[part.name]]),
  );
}

/** Parts that either side lacks are not compared. */
export function diffContents(keyboard: Keyboard, from: Contents, to: Contents): Change[] {
  return PARTS.flatMap((part) => {
    const [old, wanted] = [from[part.name], to[part.name]];
    const isComparable = old !== undefined && wanted !== undefined && old !== wanted;
    return isComparable ? part.diff(old, wanted, keyboard) : [];
  });
}

/** Resolves to what the user should know of it. */
export async function writeContents(
  keyboard: Keyboard,
  from: Contents,
  to: Contents,
): Promise<Problem[]> {
  const notes: Problem[] = [];
  const changed = new Set(diffContents(keyboard, from, to).map(({ part }) => part));
  for (const part of PARTS.filter(({ name }) => changed.has(name))) {
    await part.write(keyboard, from[part.name], to[part.name], (note) => notes.push(note));
  }
  return notes;
}

export interface Saved {
  readonly file: LayoutFile;
  readonly warnings: readonly Problem[];
}

export function toLayoutFile(keyboard: Keyboard, contents: Contents): Saved {
  const { name, numbering, firmwareVersion } = keyboard.state;
  const { matrix } = keyboard.definition;
  const warnings: Problem[] = [];
  const omitted: string[] = [];
  const file = { name, vendorProductId: toVendorProductId(keyboard.state), layers: [] };
  const keywright = { version: LAYOUT_FILE_VERSION, numbering, firmwareVersion, matrix } as const;
  for (const part of PARTS) {
    const value = contents[part.name];
    if (value !== undefined) {
      const saved = part.save(value, keyboard, (problem) => warnings.push(problem));
      Object.assign(file, saved);
      Object.assign(keywright, saved.keywright);
    } else if (part.name !== 'keys' && part.isExpected(keyboard)) {
      omitted.push(part.name);
      warnings.push(problems.problem(`skipped-${part.name}`));
    }
  }
  return { file: { ...file, keywright: { ...keywright, omitted: omitted.sort() } }, warnings };
}
