import { FILE_ID_PREFIX } from '../../contract/open-file';
import {
  type LayoutFile,
  printLayoutFile,
  type SaveFormat,
} from '../../formats/layout-file/schema';
import type { HubContext, Keyboard } from '../../hub/context';
import type { Layout } from '../../layout/layout';
import type { OpenedLayout } from '../../layout/open/open';
import { openProblems } from '../../layout/open/problems';
import { isRiskyKey } from '../../layout/share/is-risk';
import type { Saved } from '../../layout/to-file';
import { oncePer } from '../../once-per';
import { type Problem, toProblem, withCause } from '../../problem';
import { EDITED_COPIES, removeCopy, storeCopy } from '../backups/history/edited-copies';
import { showNames } from '../backups/history/kept-names';
import { modelOf } from '../backups/history/privacy';
import { EditWatch } from '../demo/watch-edits';
import { withExtras } from './extras';
import { editorProblems as problems } from './problems';
import { type About, reopen, type StoredFile } from './stored-file';
import { isAboutEntry } from './unread';
import { withEdits } from './with-edits';

const NOT_IN_VIL = ['settings', 'keyColors', 'deviceSettings'] as const;

export interface FileState extends About {
  readonly isUnsaved: boolean;
  /** Why not all of it would outlast a reload. */
  readonly problem?: Problem;
}

declare module '../../contract/state' {
  interface FeatureStates {
    /** Only the virtual keyboard of an opened file has it. */
    file: FileState;
  }
}

/** The notes about what the editor's copy lacks of the original. */
const LOSSES = ['file-macros-lost', 'left-out', 'more-left-out', 'places-unset'];

/** Our own format loses only the names of the macros that it is saved without. */
const namesLeftOut = (names: unknown, isWhole: boolean): unknown =>
  isWhole ? (Object(names).macros ?? []) : names;

const randomText = (): string => Math.random().toString(36).slice(2, 10);

export const newFileId = (): string => FILE_ID_PREFIX + randomText();

/** Where a file is stored, and the stamp that this hub last saw there. */
export interface Place {
  readonly key: string;
  readonly stamp?: string;
}

export interface Opening {
  readonly about: About;
  readonly opened: OpenedLayout;
  readonly place: Place;
  /** What it held when it was last saved, if that was something else. */
  readonly saved?: LayoutFile;
  readonly lacksMacros?: boolean;
}

/** One file in the editor: what it holds, whether that is saved, and its stored copy. */
export class OpenFile {
  readonly watch: EditWatch;
  #about: About;
  #place: Place;
  #current: Saved;
  #saved: LayoutFile;
  /** Its virtual keyboard cannot hold them, and has no history that would. */
  #names: Layout['names'];
  #exported?: LayoutFile;
  #problem?: Problem;
  #keyboard?: Keyboard;

  /** A link's keys that reset or reflash are found anew after each edit, which may remove one. */
  readonly #risksIn = oncePer(({ file }: Saved): Problem[] => {
    const { board, kept, shape } = this.opening.opened;
    return kept.fromLink ? reopen('', file, board.definition, shape).notes.filter(isRiskyKey) : [];
  });

  /** `filled` is what its virtual keyboard holds at first. */
  constructor(
    private readonly hub: HubContext,
    private readonly opening: Opening,
    filled: Layout,
  ) {
    this.#about = opening.about;
    this.#place = opening.place;
    this.#current = withEdits(opening.opened, filled, filled);
    this.#saved = opening.saved ?? this.#current.file;
    this.#names = filled.names;
    this.watch = new EditWatch(async (layout) => {
      this.#names = layout.names;
      this.#current = withEdits(opening.opened, filled, layout);
      await this.store();
    }, filled);
  }

  get state(): FileState {
    const { name, format, shape } = this.#about;
    const others = this.#about.notes.filter((note) => !isRiskyKey(note));
    const notes = [...this.#risksIn(this.#current), ...others];
    const lost = this.opening.lacksMacros ? [problems.problem('file-macros-lost')] : [];
    const isUnsaved = !this.holds(this.#saved);
    return { name, format, shape, notes: [...lost, ...notes], isUnsaved, problem: this.#problem };
  }

  /** All that is needed to open it anew. */
  get contents(): Omit<Opening, 'opened'> & { readonly file: LayoutFile } {
    const saved = this.state.isUnsaved ? this.#saved : undefined;
    const { lacksMacros } = this.opening;
    return { about: this.#about, place: this.#place, file: this.#current.file, saved, lacksMacros };
  }

  holds(file: LayoutFile): boolean {
    const own = this.#current.file;
    return file === own || printLayoutFile(file) === printLayoutFile(own);
  }

  /** Whether it held this file when it was opened, or last saved. */
  isSavedAs(file: LayoutFile): boolean {
    return printLayoutFile(file) === printLayoutFile(this.#saved);
  }

  connect(keyboard: Keyboard): void {
    this.#keyboard = keyboard;
    this.watch.open(keyboard);
    showNames(keyboard, this.#names);
    keyboard.publish('file', this.state);
    keyboard.openedFile = (format, hasMacros) => {
      const { file, warnings } = this.#current;
      const { isMatrixLeast, extras } = this.#about;
      // The keys would be listed in an order that fits no keyboard.
      if (isMatrixLeast) throw openProblems.error('needs-definition', { name: file.name });
      this.#exported = file;
      // Whoever saves over the original must know what this copy lacks.
      const isOwnFormat = format === extras?.format;
      const unread = extras?.unread?.filter(({ isMacro }) => hasMacros || !isMacro);
      const losses = this.state.notes
        .filter(({ code }) => LOSSES.includes(code))
        .filter((note) => !(isOwnFormat && extras.unread?.length && isAboutEntry(note)));
      return {
        file,
        warnings: [...losses, ...warnings],
        withExtras: (text) => (isOwnFormat ? withExtras(text, { ...extras, unread }) : text),
      };
    };
  }

  /** What was last exported counts as saved, unless the export had no place for one of the changes. */
  async markSaved(name: string, format: SaveFormat, hasMacros: boolean): Promise<void> {
    const [before, now] = [this.#saved, this.#exported];
    if (!now) return;
    const isWhole = format === 'keywright';
    const hasAllMacros = hasMacros && (isWhole || !now.keywright?.omittedMacros);
    const leftOut = ({ macros, actuation, keywright }: LayoutFile): string =>
      JSON.stringify([
        hasAllMacros || macros,
        isWhole || [
          actuation,
          keywright?.analogProfiles,
          format === 'vil' ? NOT_IN_VIL.map((part) => keywright?.[part]) : keywright,
        ],
        isWhole && hasMacros ? undefined : namesLeftOut(keywright?.names, isWhole),
      ]);
    if (leftOut(before) !== leftOut(now)) return;
    this.#saved = now;
    if (isWhole || format === this.#about.format) this.#about = { ...this.#about, name, format };
    await this.store();
  }

  /** Where that fails the editing goes on, and the state says that nothing is kept. */
  async store(): Promise<void> {
    try {
      // Two tabs without a daemon share one store. Each keeps its own edits.
      const key = (await this.#isOvertaken()) ? newFileId() : this.#place.key;
      const { about, file, saved, lacksMacros } = this.contents;
      const { definition } = this.opening.opened.board;
      const [owner, stamp] = [{ model: modelOf(file) }, randomText()];
      const copy: StoredFile = { ...about, owner, file, saved, lacksMacros, definition, stamp };
      const stored = await storeCopy(this.hub.store, key, copy);
      this.#place = { key, stamp };
      const isPartial = stored.lacksMacros && !lacksMacros;
      this.#problem = isPartial ? problems.problem('file-macros-not-kept') : undefined;
    } catch (error) {
      this.#problem = withCause(problems.problem('file-not-kept'), toProblem(error));
    }
    this.#keyboard?.publish('file', this.state);
  }

  async discard(): Promise<void> {
    if (this.#place.stamp === undefined || (await this.#isOvertaken())) return;
    await removeCopy(this.hub.store, this.#place.key);
    await this.hub.store.scrub?.();
  }

  async #isOvertaken(): Promise<boolean> {
    const stored = await this.hub.store.get(EDITED_COPIES, this.#place.key);
    return stored !== undefined && (stored as StoredFile).stamp !== this.#place.stamp;
  }
}
