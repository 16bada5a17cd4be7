import { readDefinition } from '../../definitions/check';
import { identify, readLayoutFile } from '../../formats/layout-file/read';
import type { SaveFormat } from '../../formats/layout-file/schema';
import type { HubContext } from '../../hub/context';
import type { OpenedLayout } from '../../layout/open/open';
import { toSavedAgain } from '../../layout/open/save';
import { sourcesOf } from '../backups/file-definition';
import { openFile } from '../backups/open-file';
import { readWithQmkData } from '../qmk-files';
import { type Extras, extrasOf } from './extras';
import type { Opening } from './open-file';
import { ABOUT_SHAPE } from './stored-file';
import type { TakenOver } from './taken-over';
import { unreadIn } from './unread';

export interface GivenFile {
  readonly fileName: string;
  readonly text: string;
  /** What it held when it was last saved, where it comes from another hub's editor. */
  readonly savedText?: string;
  /** What it is to be saved as, if not as what it is. */
  readonly format?: SaveFormat;
  /** What the original had beside its layout, where it comes from another hub's editor. */
  readonly extras?: Extras;
  readonly takenOver?: TakenOver;
}

/** A keymap is saved for the keyboard and the layout of QMK's that it names. */
function withQmkOrigin(opened: OpenedLayout): OpenedLayout {
  const { board, facts } = opened;
  if (!facts.qmk) return opened;
  const { keyboard, layout, areIdsShared } = facts.qmk;
  const qmk = {
    folder: keyboard.folder,
    layout: layout.name,
    productName: board.name,
    areIdsShared,
  };
  const definition = { ...board.definition, qmk };
  return { ...opened, board: { ...board, definition } };
}

/** Reads a file and finds its definition. It changes nothing. */
export async function openingOf(
  hub: HubContext,
  given: GivenFile,
): Promise<Omit<Opening, 'place'>> {
  const { fileName: name, text, savedText, takenOver } = given;
  const read = await readWithQmkData(hub, name, text);
  const chosen = takenOver?.definition ? readDefinition(name, takenOver.definition) : undefined;
  const drawn = chosen && { version: chosen.version, definition: chosen.definition };
  const opened = withQmkOrigin(await openFile(sourcesOf(hub), name, read, drawn));
  const { board, shape, facts } = opened;
  // This hub has made its own search for a definition.
  const earlier = (takenOver?.notes ?? []).filter(({ code }) => !ABOUT_SHAPE.test(code));
  const notes = [
    ...new Map([...earlier, ...opened.notes].map((each) => [each.message, each])).values(),
  ];
  const own = read.format === 'vil' || read.format === 'qmk' ? read.format : 'keywright';
  // Keywright cannot write Launcher's format, so there is nowhere to put the rest of such a file.
  const find = (original: unknown): Extras => ({
    ...extrasOf(own, original),
    unread: unreadIn(original, opened, own),
  });
  const extras =
    given.extras ?? (read.format === 'launcher' ? undefined : find(identify(name, text).value));
  const isMatrixLeast = shape === 'grid' && (takenOver?.isMatrixLeast ?? facts.isMatrixLeast);
  const lacksMacros = takenOver?.lacksMacros;
  const about = { name, format: given.format ?? own, shape, notes, isMatrixLeast, extras } as const;
  if (savedText === undefined) return { about, opened, lacksMacros };
  const before = await openFile(
    sourcesOf(hub),
    name,
    readLayoutFile(name, savedText),
    board.definition,
  );
  return { about, opened, lacksMacros, saved: toSavedAgain({ ...before, shape }).file };
}
