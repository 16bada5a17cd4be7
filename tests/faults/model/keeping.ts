import { expect } from 'vitest';
import type { Client } from '../../../protocol/client/client';
import { type Contents, savedIn } from './contents';
import type { Pad } from './operations';

const PAGE_SIZE = 8;

/** The values that a slider or a brush passes within a run of edits are not kept. */
const isKept = (place: string) => !/^(slider|light)/.test(place);

/** The invariant of history: whatever Keywright has seen on the keyboard can be had back. */
export class Keeping {
  /** Every snapshot that was ever listed, and what it held when it was last looked at. */
  readonly #snapshots = new Map<string, Contents>();
  #newestId?: string;
  #written: [string, unknown][] = [];

  constructor(private readonly pad: Pad) {}

  /** An operation was answered. */
  noteWritten(before: Contents, after: Contents): void {
    const changed = Object.entries(after).filter(([place, value]) => before[place] !== value);
    this.#written.push(...changed.filter(([place]) => isKept(place)));
  }

  /** What the keyboard holds is a snapshot, and all that was written on the way is in one. */
  async check(client: Client, held: Contents, steps: string): Promise<void> {
    const recent = await this.#readRecent(client);
    expect(recent, `History, after:\n${steps}`).toContainEqual(held);
    const lost = this.#written.filter(
      ([place, value]) => !recent.some((each) => each[place] === value),
    );
    expect(lost, `Values in no snapshot, after:\n${steps}`).toEqual([]);
    this.#written = [];
  }

  /** No snapshot has gone, or changed since a newer one came. */
  async checkAll(client: Client): Promise<void> {
    for (const [id, contents] of this.#snapshots) {
      expect(await this.#exported(client, id), `Snapshot ${id}`).toEqual(contents);
    }
  }

  /** Those that are new since the last look, and the one that was the newest then. */
  async #readRecent(client: Client): Promise<Contents[]> {
    const ids: string[] = [];
    let after: string | undefined;
    do {
      const page = await client.call('history.list', {
        model: this.pad.model,
        after,
        limit: PAGE_SIZE,
      });
      ids.push(...page.entries.map(({ id }) => id));
      after = page.next;
    } while (after && !ids.includes(this.#newestId!));
    const { history } = Object.values(client.state.keyboards)[0] as any;
    // With a twin about, the keyboard's own latest snapshot may lie further back.
    const recent = new Set([
      ...ids.slice(0, ids.indexOf(this.#newestId!) + 1 || undefined),
      history.latestId,
    ]);
    this.#newestId = ids[0];
    for (const id of recent) this.#snapshots.set(id, await this.#exported(client, id));
    return [...recent].map((id) => this.#snapshots.get(id)!);
  }

  async #exported(client: Client, id: string): Promise<Contents> {
    return savedIn(this.pad.places, (await client.call('history.export', { id })).text);
  }
}
