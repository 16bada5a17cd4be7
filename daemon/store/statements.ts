import type { Database as Sqlite, Statement } from 'better-sqlite3';
import { oncePer } from '../../protocol/once-per';

const statementsOf = oncePer<Sqlite, Map<string, Statement>>(() => new Map());

/** As `sqlite.prepare`, but once for each connection: preparing takes longer than most writes. */
export function prepared<Params extends unknown[] = unknown[], Result = unknown>(
  sqlite: Sqlite,
  query: string,
): Statement<Params, Result> {
  const statements = statementsOf(sqlite);
  const statement = statements.get(query) ?? sqlite.prepare(query);
  statements.set(query, statement);
  return statement as Statement<Params, Result>;
}
