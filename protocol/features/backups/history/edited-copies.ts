// What demos and opened files hold, so that their edits outlast a reload. It lies here because the
// user's choices about macros count for it as they do for snapshots.
import type { LayoutFile } from '../../../formats/layout-file/schema';
import type { Store } from '../../../hub/store';
import { withoutMacroText } from '../../../macros/secrecy';
import { Mutex } from '../../../mutex';
import { oncePer } from '../../../once-per';
import type { Problem } from '../../../problem';
import { type Owner, type Privacy, privateSlots, readPrivacy, withoutPrivate } from './privacy';

export const EDITED_COPIES = 'edited-copies';

export interface EditedCopy {
  readonly owner: Owner;
  readonly file: LayoutFile;
  /** What an opened file held when it was last saved, if it has changed since. */
  readonly saved?: LayoutFile;
  /** Some of its macros may not be stored, and are missing. */
  readonly lacksMacros?: boolean;
  /** What opening a file has found, which may quote its macros. */
  readonly notes?: readonly Problem[];
  /** An opened file keeps the text of the entries that it could not read, macros among them. */
  readonly extras?: { readonly unread?: readonly { readonly isMacro: boolean }[] };
}

/** A copy that is being written must not bring back a macro that is being forgotten. */
const lockOf = oncePer<Store, Mutex>(() => new Mutex());

const macroCount = ({ macros = [], keywright }: LayoutFile): number =>
  macros.filter((script, at) => script || keywright?.macroBytes?.[at]).length;

function storable(copy: EditedCopy, choices: Privacy, secrets: readonly string[]): EditedCopy {
  const strip = (file: LayoutFile): LayoutFile =>
    withoutPrivate(file, choices, copy.owner, secrets);
  const file = strip(copy.file);
  const mayBePrivate = choices.macros === 'omit' || privateSlots(choices, copy.owner).length > 0;
  const unread = copy.extras?.unread?.filter(({ isMacro }) => !(isMacro && mayBePrivate));
  const lacksMacros =
    copy.lacksMacros === true ||
    macroCount(file) < macroCount(copy.file) ||
    unread?.length !== copy.extras?.unread?.length;
  const extras = copy.extras && { ...copy.extras, unread };
  const notes = mayBePrivate ? copy.notes?.map(withoutMacroText) : copy.notes;
  return { ...copy, file, saved: copy.saved && strip(copy.saved), lacksMacros, notes, extras };
}

/** Stores a copy without the macros that may not be stored, and resolves to what was stored. */
export function storeCopy(store: Store, key: string, copy: EditedCopy): Promise<EditedCopy> {
  return lockOf(store).run(async () => {
    const value = storable(copy, await readPrivacy(store), []);
    await store.write([{ collection: EDITED_COPIES, key, value }], { isQuick: true });
    return value;
  });
}

export const removeCopy = (store: Store, key: string): Promise<void> =>
  lockOf(store).run(() => store.write([{ collection: EDITED_COPIES, key, value: undefined }]));

export function forgetInCopies(
  store: Store,
  choices: Privacy,
  secrets: readonly string[],
): Promise<void> {
  return lockOf(store).run(async () => {
    const copies = await store.list(EDITED_COPIES);
    if (copies.length === 0) return;
    await store.write(
      copies.map(({ key, value }) => ({
        collection: EDITED_COPIES,
        key,
        value: storable(value as EditedCopy, choices, secrets),
      })),
    );
  });
}
