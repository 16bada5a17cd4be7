// A connection may fail to read a part that the keyboard still holds. Offers and restores go by the
// latest snapshot, so that one must not lose the part: it keeps what the snapshot before it had.
import type { ReadyKeyboard } from '../../../contract/state';
import type { LayoutFile } from '../../../formats/layout-file/schema';
import { BEHAVIOR_PARTS, type BehaviorPart } from '../../../layout/places';
import { isOfModel } from '../../../layout/same-model';
import { type Settings, settingsSchema } from '../../../layout/settings';
import { isSameJson } from '../../../same-json';
import { hasAnyMacro } from './same-files';
import type { UnreadPart } from './snapshot';

export interface Completed {
  readonly file: LayoutFile;
  /** What the keyboard did not report. Absent when it reported everything. */
  readonly unread?: UnreadPart[];
}

const settingsIn = ({ keywright }: LayoutFile): Settings | undefined =>
  settingsSchema.safeParse(keywright?.settings).data;

const valueCount = (file: LayoutFile): number => Object.keys(settingsIn(file)?.values ?? {}).length;

const forBehaviors = <Value>(valueOf: (part: BehaviorPart) => Value): Record<BehaviorPart, Value> =>
  Object.fromEntries(BEHAVIOR_PARTS.map((part) => [part, valueOf(part)])) as Record<
    BehaviorPart,
    Value
  >;

/** `file` is of what the keyboard has just reported. */
function unreadParts({ capabilities }: ReadyKeyboard, file: LayoutFile): UnreadPart[] {
  const { lacks } = capabilities;
  const { omitted = [] } = file.keywright ?? {};
  const isUnread: Record<UnreadPart, boolean> = {
    layers: lacks.includes('layerCount'),
    encoders: omitted.includes('encoders') && capabilities.encoders,
    layoutOptions: omitted.includes('layoutOptions'),
    // Firmware that reports no room for macros has none to lose.
    macros: omitted.includes('macros') && lacks.includes('macros'),
    settings: omitted.includes('settings') || Boolean(settingsIn(file)?.unreadable.length),
    actuation: omitted.includes('actuation'),
    ...forBehaviors((part) => omitted.includes(part)),
  };
  return (Object.keys(isUnread) as UnreadPart[]).filter((part) => isUnread[part]);
}

/** A version that one of the two connections could not read is no sign of new firmware. */
export function isOtherFirmware(keyboard: ReadyKeyboard, { keywright }: LayoutFile): boolean {
  const versions = [keyboard.firmwareVersion, keywright?.firmwareVersion];
  const isOtherVersion = !versions.includes(undefined) && versions[0] !== versions[1];
  return keywright?.numbering !== keyboard.numbering || isOtherVersion;
}

/** Fills in what the keyboard did not report, from the file of its latest snapshot. */
export async function completed(
  keyboard: ReadyKeyboard,
  file: LayoutFile,
  findLatest: () => Promise<LayoutFile | undefined>,
): Promise<Completed> {
  const parts = unreadParts(keyboard, file);
  const mayLack = parts.length > 0 || keyboard.firmwareVersion === undefined;
  const latest = mayLack ? await findLatest() : undefined;
  const whole = latest ? filledIn(keyboard, file, latest, parts) : file;
  // Definitions often list a value that no build has. The file names those, and they are no gap.
  const hasAllValues = valueCount(file) > 0 && valueCount(file) === valueCount(whole);
  const unread = parts.filter((part) => part !== 'settings' || !hasAllValues);
  return { file: whole, unread: unread.length > 0 ? unread : undefined };
}

function filledIn(
  keyboard: ReadyKeyboard,
  file: LayoutFile,
  latest: LayoutFile,
  parts: readonly UnreadPart[],
): LayoutFile {
  const [own, old] = [file.keywright, latest.keywright];
  if (!own || !old || isOtherFirmware(keyboard, latest)) return file;
  if (!isSameJson(old.matrix, own.matrix)) return file;
  const firmwareVersion = own.firmwareVersion ?? old.firmwareVersion;
  let whole: LayoutFile = { ...file, keywright: { ...own, firmwareVersion } };
  for (const part of parts) whole = withPart(whole, latest, part);
  return whole;
}

/** The unread parts of `file` that an earlier file of the same model has something of. */
export async function partsOnlyIn(
  keyboard: ReadyKeyboard,
  file: LayoutFile,
  findEarlier: () => Promise<LayoutFile | undefined>,
): Promise<UnreadPart[]> {
  const unread = unreadParts(keyboard, file);
  const earlier = unread.length > 0 ? await findEarlier() : undefined;
  if (!earlier || !isOfModel(earlier, keyboard)) return [];
  const hasMore: Record<UnreadPart, unknown> = {
    layers: earlier.layers.length > file.layers.length,
    encoders: earlier.encoders?.length,
    layoutOptions: earlier.keywright?.layoutOptions,
    macros: hasAnyMacro(earlier),
    settings: valueCount(earlier) > valueCount(file),
    actuation: earlier.actuation ?? earlier.keywright?.analogProfiles,
    ...forBehaviors((part) => earlier.keywright?.[part]),
  };
  return unread.filter((part) => hasMore[part]);
}

function withPart(file: LayoutFile, latest: LayoutFile, part: UnreadPart): LayoutFile {
  const [own, old] = [file.keywright, latest.keywright];
  if (!own || !old || old.omitted?.includes(part)) return file;
  const keywright = { ...own, omitted: own.omitted?.filter((name) => name !== part) };
  switch (part) {
    case 'layers': {
      const count = file.layers.length;
      const layers = [...file.layers, ...latest.layers.slice(count)];
      const encoders = file.encoders?.map((turns, at) => [
        ...turns,
        ...(latest.encoders?.[at]?.slice(count) ?? []),
      ]);
      return { ...file, layers, encoders };
    }
    case 'encoders':
      return latest.encoders ? { ...file, encoders: latest.encoders, keywright } : file;
    case 'actuation': {
      const { analogProfiles } = old;
      if (analogProfiles) return { ...file, keywright: { ...keywright, analogProfiles } };
      return latest.actuation ? { ...file, actuation: latest.actuation, keywright } : file;
    }
    case 'macros': {
      const { macroBytes, macroVariant, omittedMacros } = old;
      if (!latest.macros) return file;
      return {
        ...file,
        macros: latest.macros,
        keywright: { ...keywright, macroBytes, macroVariant, omittedMacros },
      };
    }
    case 'settings': {
      const [before, now] = [settingsIn(latest), settingsIn(file)];
      if (!before) return file;
      const values = { ...before.values, ...now?.values };
      if (Object.keys(values).length === valueCount(file)) return file;
      const unreadable = before.unreadable.filter(
        (label) => now?.unreadable.includes(label) ?? true,
      );
      return { ...file, keywright: { ...keywright, settings: { values, unreadable } } };
    }
    default:
      return old[part] ? { ...file, keywright: { ...keywright, [part]: old[part] } } : file;
  }
}
