import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import type { StoreNews } from '../../protocol/contract/state';
import type { Problem } from '../../protocol/problem';
import { replaceFile } from '../files';
import type { DatabasePaths } from './file-names';

const MAX_NEWS = 5;

/**
 * A notice about a repair. Notices are kept in a file, since the process that repairs a database
 * may have no user to tell.
 */
export interface KeptNews extends StoreNews {
  /** A command has printed it. A page still shows it, since a script may have run that command. */
  readonly isPrinted?: boolean;
}

export function readNews(paths: DatabasePaths): KeptNews[] {
  try {
    const news = JSON.parse(readFileSync(paths.news, 'utf8')) as KeptNews[];
    return news.filter(({ id, problem }) => id && problem.message);
  } catch {
    return [];
  }
}

export function changeNews(paths: DatabasePaths, change: (news: KeptNews[]) => KeptNews[]): void {
  const news = change(readNews(paths)).slice(-MAX_NEWS);
  if (news.length > 0) replaceFile(paths.news, JSON.stringify(news));
  else rmSync(paths.news, { force: true });
}

export function addNews(paths: DatabasePaths, problem: Problem): void {
  changeNews(paths, (news) => [
    ...news.filter((old) => old.problem.message !== problem.message),
    { id: randomUUID(), problem },
  ]);
}
