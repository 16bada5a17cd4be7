import { FILE_ID_PREFIX } from '../../contract/open-file';
import type { VersionedDefinition } from '../../definitions/types';
import type { LayoutFile } from '../../formats/layout-file/schema';
import { isLinkOrAddress } from '../../formats/share/address';
import type { HubContext } from '../../hub/context';
import type { OpenedLayout } from '../../layout/open/open';
import { toSavedAgain } from '../../layout/open/save';
import { Mutex } from '../../mutex';
import { oncePer } from '../../once-per';
import { toProblem, withCause } from '../../problem';
import { EDITED_COPIES } from '../backups/history/edited-copies';
import { demoKeyboardsOf } from '../demo/demo-keyboards';
import { newFileId, OpenFile, type Opening } from './open-file';
import { type GivenFile, openingOf } from './opening';
import { editorProblems as problems } from './problems';
import { ABOUT_SHAPE, MAX_OPEN_FILES, reopen, type StoredFile, widened } from './stored-file';

/** The files that are open in one hub, by the ids of their virtual keyboards. */
class OpenFiles {
  readonly #files = new Map<string, OpenFile>();
  readonly #lock = new Mutex();
  #restored?: Promise<void>;

  constructor(private readonly hub: HubContext) {
    let revision = hub.state.value.privacyRevision;
    hub.state.subscribe(() => {
      if (revision === hub.state.value.privacyRevision) return;
      revision = hub.state.value.privacyRevision;
      void this.#lock.run(async () => {
        for (const [id, file] of this.#files) await this.#betweenEdits(id, () => file.store());
      });
    });
  }

  find(id: string): OpenFile | undefined {
    return this.#files.get(id);
  }

  get(id: string): OpenFile {
    const file = this.find(id);
    if (file) return file;
    throw problems.error('not-a-file', { name: this.hub.devices.get(id).identity.name });
  }

  /** Opens the files that were open before. Only a page asks for that, so the command line is spared it. */
  restore(): Promise<void> {
    return (this.#restored ??= this.#lock.run(async () => {
      const copies = await this.hub.store.list(EDITED_COPIES, { prefix: FILE_ID_PREFIX });
      for (const { key, value } of copies) {
        const { file, saved, lacksMacros, definition, stamp, ...about } = value as StoredFile;
        try {
          const opened = reopen(about.name, file, definition, about.shape);
          await this.#plug(key, { about, opened, saved, lacksMacros, place: { key, stamp } });
        } catch (error) {
          const failure = problems.problem('file-not-reopened', { file: about.name });
          this.hub.errors.add(withCause(failure, toProblem(error)));
        }
      }
    }));
  }

  /** Resolves to its id. */
  async open(given: GivenFile): Promise<string> {
    const opening = await openingOf(this.hub, given);
    const { name } = opening.about;
    const { file } = toSavedAgain(opening.opened);
    const isLink = isLinkOrAddress(given.text);
    await this.restore();
    return this.#lock.run(async () => {
      for (const [id, other] of this.#files) {
        // A link is clicked again to get back to it, so its copy counts with any edits.
        if (isLink ? other.isSavedAs(file) : other.state.name === name && other.holds(file))
          return id;
      }
      if (this.#files.size >= MAX_OPEN_FILES) {
        throw problems.error('too-many-files', { limit: MAX_OPEN_FILES });
      }
      const id = newFileId();
      await this.#plug(id, { ...opening, place: { key: id } });
      return id;
    });
  }

  /** Draws a file with another definition. Its edits stay, but can no longer be undone. */
  redraw(id: string, definition: VersionedDefinition): Promise<void> {
    return this.#lock.run(async () => {
      const { about, file, saved, ...rest } = await this.#betweenEdits(
        id,
        async () => this.get(id).contents,
      );
      const shape = 'definition';
      const drawn = (each: LayoutFile): OpenedLayout =>
        reopen(
          about.name,
          about.isMatrixLeast ? widened(each, definition) : each,
          definition,
          shape,
        );
      const notes = about.notes.filter(({ code }) => !ABOUT_SHAPE.test(code));
      await this.#plug(id, {
        ...rest,
        about: { ...about, shape, notes, isMatrixLeast: false },
        opened: drawn(file),
        saved: saved && toSavedAgain(drawn(saved)).file,
      });
    });
  }

  close(id: string, isForced?: boolean): Promise<void> {
    return this.#lock.run(async () => {
      const file = this.get(id);
      await this.#betweenEdits(id, async () => {
        const { name, isUnsaved } = file.state;
        if (isUnsaved && !isForced) throw problems.error('file-unsaved', { file: name });
        await file.discard();
      });
      await demoKeyboardsOf(this.hub).remove(id);
      this.#files.delete(id);
    });
  }

  #betweenEdits<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    return this.hub.devices.find(id)?.connected()?.exclusive(work) ?? work();
  }

  async #plug(id: string, opening: Opening): Promise<void> {
    const { buildKeyboard } = await import('./build');
    const { fill } = await import('../demo/fill');
    const virtual = buildKeyboard(opening.opened, id);
    const filled = await fill(this.hub, virtual, toSavedAgain(opening.opened).file);
    const file = new OpenFile(this.hub, opening, filled);
    // A copy that was just read is left alone, or another tab would take that for an edit.
    if (opening.place.stamp === undefined || this.#files.has(id)) await file.store();
    this.#files.set(id, file);
    await demoKeyboardsOf(this.hub).plug(id, async () => virtual);
  }
}

export const openFilesOf = oncePer((hub: HubContext): OpenFiles => new OpenFiles(hub));
