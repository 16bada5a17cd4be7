import { onTestFinished } from 'vitest';
import { type Database, openDatabase } from '../../daemon/store/database';
import { DatabasePaths } from '../../daemon/store/file-names';
import { readNews } from '../../daemon/store/news';
import type { Collection } from '../../protocol/hub/store';
import type { Problem } from '../../protocol/problem';
import { tempFolder } from './cli';
import { databaseIn } from './database-faults';

/** A data folder whose database can be opened many times, as by many processes. */
export function dataFolder(folder = tempFolder()) {
  const warnings: Problem[] = [];

  async function open() {
    const database: Database = await openDatabase(folder, (problem) => warnings.push(problem));
    onTestFinished(() => database.close());
    const { store } = database;
    return {
      ...database,
      set: (key: string, value: unknown, collection: Collection = 'snapshots') =>
        store.write([{ collection, key, value }]),
      keys: async (collection: Collection = 'snapshots') =>
        (await store.list(collection)).map(({ key }) => key),
    };
  }

  /** Opens, works and closes, as one command does. */
  async function run<T>(work: (database: Awaited<ReturnType<typeof open>>) => Promise<T>) {
    const database = await open();
    return work(database).finally(database.close);
  }

  const news = () => readNews(new DatabasePaths(folder)).map(({ problem }) => problem);
  return {
    ...{ folder, path: databaseIn(folder), warnings, open, run, news },
    /** Each as what happened, and what that cost. */
    newsCodes: () => news().map(({ code, cause }) => `${code}: ${cause?.code}`),
  };
}
