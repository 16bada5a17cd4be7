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

type Row = [version: DefinitionVersion, vendorProductId: number, definition: string];

const rowOf = ({ version, definition }: VersionedDefinition): Row => [
  version,
  definition.vendorProductId,
  JSON.stringify(definition),
];

/** The published definitions that this computer has, one per version and pair of USB ids. */
export class CatalogTable {
  constructor(private readonly file: DatabaseFile) {}

  get(version: DefinitionVersion, vendorProductId: number): Promise<Definition | undefined> {
    const query = 'SELECT definition FROM catalog WHERE version = ? AND vendor_product_id = ?';
    return this.file.read((sqlite) => {
      const json = sqlite.prepare<unknown[], string>(query).pluck().get(version, vendorProductId);
      return json === undefined ? undefined : (JSON.parse(json) as Definition);
    });
  }

  ids(): Promise<IdsByVersion> {
    const query = 'SELECT vendor_product_id AS id FROM catalog WHERE version = ? ORDER BY id';
    return this.file.read((sqlite) => {
      const ids = sqlite.prepare<[DefinitionVersion], number>(query).pluck();
      return { v2: ids.all('v2'), v3: ids.all('v3') };
    });
  }

  async count(): Promise<number> {
    const { v2, v3 } = await this.ids();
    return v2.length + v3.length;
  }

  /** Adds or replaces all of them, or none. */
  put(entries: readonly VersionedDefinition[]): Promise<void> {
    return this.#putRows(() => entries.map(rowOf));
  }

  /** Like `put`, for more than fit in memory. Until all have come, they wait in a temporary file. */
  async putStream(entries: AsyncIterable<VersionedDefinition>): Promise<void> {
    const guard = guardFor(this.file.paths.database);
    const waiting = new (await loadSqlite())('');
    try {
      guard(() => waiting.exec('CREATE TABLE arriving (version, id, definition)'));
      const add = waiting.prepare<Row>('INSERT INTO arriving VALUES (?, ?, ?)');
      for await (const entry of entries) guard(() => add.run(...rowOf(entry)));
      await this.#putRows(() => waiting.prepare<[], Row>('SELECT * FROM arriving').raw().iterate());
    } finally {
      waiting.close();
    }
  }

  /** Definitions are too many for the change log, so they ask for a new backup instead. */
  #putRows(rows: () => Iterable<Row>): Promise<void> {
    return this.file.write((sqlite) => {
      const set = sqlite.prepare<Row>(
        'REPLACE INTO catalog (version, vendor_product_id, definition) VALUES (?, ?, ?)',
      );
      const putAll = sqlite.transaction(() => {
        for (const row of rows()) set.run(...row);
        logAwaitingBackup(sqlite, this.file.paths);
      });
      putAll.immediate();
    });
  }
}
