import type {
  Definition,
  DefinitionVersion,
  VersionedDefinition,
} from '../../protocol/definitions/types';
import { logAwaitingBackup } from './change-log';
import type { DatabaseFile } from './database-file';
import { loadSqlite } from './sqlite';
import { guardFor } from './sqlite-errors';

export type IdsByVersion = Record<DefinitionVersion, number[]>;

export interface CatalogEntry extends VersionedDefinition {
  /**
   * The upstream's address, or the hash of a maker's file. It is absent from what the user
   * imported, and from what release 0.1.0 stored, which may have been imported too.
   */
  readonly source?: string;
}

export interface StoredEntry {
  readonly definition: Definition;
  readonly source: string | null;
  /** When the source last gave this definition, in milliseconds since 1970. */
  readonly fetchedAt: number | null;
}

type Row = [
  version: string,
  vendorProductId: number,
  definition: string,
  source: string | null,
  fetchedAt: number | null,
];

const INTO =
  'INTO catalog (version, vendor_product_id, definition, source, fetched_at) VALUES (?, ?, ?, ?, ?)';
const WHERE = 'WHERE version = ? AND vendor_product_id = ?';
const REPLACE = `REPLACE ${INTO}`;
const REPLACE_SAME_SOURCE = `INSERT ${INTO} ON CONFLICT DO UPDATE
  SET definition = excluded.definition, fetched_at = excluded.fetched_at
  WHERE source = excluded.source`;

/** The published definitions that this computer has, one per version and pair of USB ids. */
export class CatalogTable {
  /** Makers' files share the SQL table with the catalog's, under a `prefix` to their version. */
  constructor(
    private readonly file: DatabaseFile,
    private readonly prefix: '' | 'maker-' = '',
  ) {}

  async get(version: DefinitionVersion, vendorProductId: number): Promise<Definition | undefined> {
    return (await this.entry(version, vendorProductId))?.definition;
  }

  entry(version: DefinitionVersion, vendorProductId: number): Promise<StoredEntry | undefined> {
    type Found = Omit<StoredEntry, 'definition'> & { json: string };
    const query = `SELECT definition AS json, source, fetched_at AS fetchedAt FROM catalog ${WHERE}`;
    return this.file.read((sqlite) => {
      const row = sqlite
        .prepare<unknown[], Found>(query)
        .get(this.prefix + version, vendorProductId);
      if (!row) return undefined;
      const { json, ...rest } = row;
      return { ...rest, definition: JSON.parse(json) as Definition };
    });
  }

  ids(): Promise<IdsByVersion> {
    return this.#idsWhere('TRUE');
  }

  idsFetchedSince(source: string, time: number): Promise<IdsByVersion> {
    return this.#idsWhere('source = ? AND fetched_at >= ?', source, time);
  }

  async count(): Promise<number> {
    const { v2, v3 } = await this.ids();
    return v2.length + v3.length;
  }

  /** Adds or replaces all of them, or none. */
  put(entries: readonly CatalogEntry[]): Promise<void> {
    return this.#putRows(REPLACE, () => entries.map((entry) => this.#rowOf(entry)));
  }

  /** Like `put`, but it replaces only what came from the same source, and so never an import. */
  putFetched(entry: Required<CatalogEntry>): Promise<void> {
    return this.#putRows(REPLACE_SAME_SOURCE, () => [this.#rowOf(entry)]);
  }

  /** Notes that the source still gives the stored definition. That is not worth a new backup. */
  async confirm(version: DefinitionVersion, vendorProductId: number): Promise<void> {
    const update = `UPDATE catalog SET fetched_at = ? ${WHERE} AND source IS NOT NULL`;
    await this.file.write((sqlite) =>
      sqlite.prepare(update).run(Date.now(), this.prefix + version, vendorProductId),
    );
  }

  /** Like `put`, for more than fit in memory. Until all have come, they wait in a temporary file. */
  async putStream(entries: AsyncIterable<CatalogEntry>): Promise<void> {
    const guard = guardFor(this.file.paths.database);
    const waiting = new (await loadSqlite())('');
    try {
      guard(() => waiting.exec('CREATE TABLE arriving (version, id, definition, source, time)'));
      const add = waiting.prepare<Row>('INSERT INTO arriving VALUES (?, ?, ?, ?, ?)');
      for await (const entry of entries) guard(() => add.run(...this.#rowOf(entry)));
      await this.#putRows(REPLACE, () =>
        waiting.prepare<[], Row>('SELECT * FROM arriving').raw().iterate(),
      );
    } finally {
      waiting.close();
    }
  }

  #rowOf({ version, definition, source }: CatalogEntry): Row {
    return [
      this.prefix + version,
      definition.vendorProductId,
      JSON.stringify(definition),
      source ?? null,
      source === undefined ? null : Date.now(),
    ];
  }

  #idsWhere(condition: string, ...values: unknown[]): Promise<IdsByVersion> {
    const query = `SELECT vendor_product_id AS id FROM catalog WHERE version = ? AND ${condition} ORDER BY id`;
    return this.file.read((sqlite) => {
      const ids = sqlite.prepare<unknown[], number>(query).pluck();
      return {
        v2: ids.all(`${this.prefix}v2`, ...values),
        v3: ids.all(`${this.prefix}v3`, ...values),
      };
    });
  }

  /** Definitions are too many for the change log, so they ask for a new backup instead. */
  #putRows(statement: string, rows: () => Iterable<Row>): Promise<void> {
    return this.file.write((sqlite) => {
      const set = sqlite.prepare<Row>(statement);
      const putAll = sqlite.transaction(() => {
        for (const row of rows()) set.run(...row);
        logAwaitingBackup(sqlite, this.file.paths);
      });
      putAll.immediate();
    });
  }
}
