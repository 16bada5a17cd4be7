import type { Hub } from '../protocol/hub/hub';
import type { Unsubscribe } from '../protocol/link/adapter';
import { printNews } from './cli/store-news';
import { DatabasePaths } from './store/file-names';
import { changeNews, readNews } from './store/news';
import { storageError } from './store/sqlite-errors';

const LOOK_EVERY_MS = 1000;

/** Keeps the database's news in the hub's state until it is dismissed. Any process may add some. */
export function shareNews({ state, errors }: Hub, dataDir: string): Unsubscribe {
  const paths = new DatabasePaths(dataDir);
  const shared = new Set<string>();

  const look = (): void => {
    const news = readNews(paths);
    if (news.every(({ id }) => shared.has(id))) return;
    printNews(news);
    state.change({ path: ['storeNews'], value: news.map(({ id, problem }) => ({ id, problem })) });
    for (const { id } of news) shared.add(id);
  };

  const forgetDismissed = (): void => {
    const shown = new Set(state.value.storeNews?.map(({ id }) => id));
    try {
      changeNews(paths, (news) => news.filter(({ id }) => shown.has(id) || !shared.has(id)));
    } catch (error) {
      queueMicrotask(() => errors.add(storageError(paths.news, error).problem));
    }
  };

  let count = 0;
  const unsubscribe = state.subscribe(() => {
    const before = count;
    count = state.value.storeNews?.length ?? 0;
    if (count < before) forgetDismissed();
  });
  look();
  const timer = setInterval(look, LOOK_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}
