import { messageOf } from '../../../protocol/problem';
import { openDatabase } from '../../store/database';
import { DatabasePaths } from '../../store/file-names';
import { readNews } from '../../store/news';
import type { Check } from './check';

const name = 'database';

/**
 * This must run before the other checks. They would repair a damaged file, and so hide the damage.
 */
export async function checkDatabase(dataDir: string): Promise<Check> {
  const paths = new DatabasePaths(dataDir);
  const known = new Set(readNews(paths).map(({ id }) => id));
  const failures: string[] = [];
  try {
    const database = await openDatabase(dataDir, ({ message }) => failures.push(message));
    await database.check().finally(() => database.close());
  } catch (error) {
    return { name, status: 'failed', detail: messageOf(error) };
  }
  const news = readNews(paths).filter(({ id }) => !known.has(id));
  failures.push(...news.map(({ problem }) => problem.message));
  if (failures.length > 0) return { name, status: 'failed', detail: failures.join(' ') };

  const detail = `${paths.database} is sound. Backups: ${paths.numbers('backup').length}.`;
  const damaged = paths.damaged();
  if (damaged.length === 0) return { name, status: 'ok', detail };
  return {
    name,
    status: 'warning',
    detail: `${detail} Set aside as damaged: ${damaged.join(', ')}.`,
    cure: 'If nothing is missing from your history, delete what was set aside. It may hold macros.',
  };
}
