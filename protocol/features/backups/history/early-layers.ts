import type { LayoutFile } from '../../../formats/layout-file/schema';
import type { Keyboard } from '../../../hub/context';
import { type JournalEntry, Journals } from '../../../hub/journals';
import type { Layers, Layout } from '../../../layout/layout';
import { planFile } from '../../../layout/plan';
import { toLayoutFile } from '../../../layout/to-file';
import { archiveOf } from './archive';
import type { NewSnapshot } from './snapshot';

/** A snapshot that holds only the first layers, and those layers after the edits. */
export type EarlyJournal = NewSnapshot & { readonly edited?: LayoutFile['layers'] };

export const earlyJournals = new Journals<EarlyJournal>('early-layers');

/** What an earlier connection found, and what it left. */
export interface EarlyVisit {
  readonly takenAt: string;
  readonly found: Layout;
  readonly edited?: Layout;
}

const firmwareOf = ({ keywright }: LayoutFile): string =>
  JSON.stringify([keywright?.numbering, keywright?.firmwareVersion, keywright?.matrix]);

/**
 * A key can be edited before the connection's snapshot is whole, and must not wait for it. The
 * layers that are read by then stand in for it, should the connection end first.
 */
export class EarlyLayers {
  #own?: JournalEntry<EarlyJournal>;
  #completed: JournalEntry<EarlyJournal>[] = [];

  constructor(private readonly keyboard: Keyboard) {}

  /** Stores the layers as they were found, before one of them is written. */
  async keep(layers: Layers): Promise<void> {
    if (layers.length <= (this.#own?.value.file.layers.length ?? 0)) return;
    const { keyboard } = this;
    const { model, serialNumber } = keyboard.state;
    await this.#store({
      ...this.#own?.value,
      entry: {
        takenAt: new Date().toISOString(),
        reason: 'connect',
        model,
        serialNumber,
        isKept: false,
      },
      file: toLayoutFile(keyboard.state, { keys: layers }).file,
    });
  }

  /** Stores those layers as they are now. */
  async keepEdits(): Promise<void> {
    const { keyboard } = this;
    const value = this.#own?.value;
    if (!value) return;
    const keys = keyboard.state.keymap
      ?.slice(0, value.file.layers.length)
      .map((keys) => keys ?? []);
    await this.#store({ ...value, edited: toLayoutFile(keyboard.state, { keys }).file.layers });
  }

  /** The earlier connections that ended early, oldest first. They changed nothing else of `found`. */
  async earlierVisits(found: Layout): Promise<EarlyVisit[]> {
    const { keyboard } = this;
    this.#completed = await earlyJournals.list(keyboard);
    const visits: EarlyVisit[] = [];
    let rest = found;
    for (const { value } of this.#completed) {
      const { entry, file, edited } = value;
      if (
        firmwareOf(file) !== firmwareOf(toLayoutFile(keyboard.state, { keys: found.keys }).file)
      ) {
        await archiveOf(keyboard.hub.store).add({ entry, file });
        continue;
      }
      const withLayers = (layers: LayoutFile['layers']): Layout => ({
        ...rest,
        keys: planFile(keyboard.state, rest, file.name, { ...file, layers }).wanted.keys,
      });
      const visit = { found: withLayers(file.layers), edited: edited && withLayers(edited) };
      visits.unshift({ ...visit, takenAt: entry.takenAt });
      rest = visit.found;
    }
    return visits;
  }

  /** The snapshots of this connection and of the earlier ones are stored. */
  async drop(): Promise<void> {
    const done = [...this.#completed, ...(this.#own ? [this.#own] : [])];
    if (done.length === 0) return;
    await this.keyboard.hub.store.write(done.map((each) => earlyJournals.removing(each)));
  }

  async #store(value: EarlyJournal): Promise<void> {
    const key = this.#own?.key ?? this.#newKey();
    this.#own = { key, value };
    await this.keyboard.hub.store.write([earlyJournals.storing(this.#own)]);
  }

  #newKey(): string {
    const { keyboard } = this;
    const { key, release } = earlyJournals.begin(keyboard);
    keyboard.ended.addEventListener('abort', release);
    if (keyboard.ended.aborted) release();
    return key;
  }
}
