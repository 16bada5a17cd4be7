import { DatabasePaths } from '../store/file-names';
import { changeNews, type KeptNews, readNews } from '../store/news';
import { printError } from './output';

const printedHere = new Set<string>();

/**
 * Prints the notices about repairs to the database, unless this process or an earlier command has
 * printed them.
 */
export function printNews(news: readonly KeptNews[]): void {
  for (const { id, problem, isPrinted } of news) {
    if (!isPrinted && !printedHere.has(id)) printError(`warning: ${problem.message}`);
    printedHere.add(id);
  }
}

/** Every command ends with this, whichever process has mended the database. */
export function printLastNews(dataDir: string): void {
  const paths = new DatabasePaths(dataDir);
  const news = readNews(paths);
  if (news.every(({ isPrinted }) => isPrinted)) return;
  printNews(news);
  try {
    changeNews(paths, (all) => all.map((one) => ({ ...one, isPrinted: printedHere.has(one.id) })));
  } catch {
    // In a folder that cannot be written, the next command prints it again.
  }
}
