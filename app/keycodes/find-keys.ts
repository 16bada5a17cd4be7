import type { TFunction } from 'i18next';
import { createSearch, type Search, type SearchOptions } from '../../protocol/keycodes/search';
import { systemsText } from '../../protocol/keycodes/search/systems';
import { type FoundKey, rowOf } from './found-key';
import type { Keycodes } from './use-keycodes';

// This is the part of the page's search that loads lazily, with the word lists.

const WARM_UP_ROWS = 40;

const searches = new WeakMap<Keycodes, Search>();

function searchOf(keycodes: Keycodes): Search {
  const search = searches.get(keycodes) ?? createSearch(keycodes.context, keycodes.explain);
  searches.set(keycodes, search);
  return search;
}

/** Builds the index and runs the code once, which together take longer than a frame. */
export function prepare(keycodes: Keycodes, t: TFunction): void {
  if (searches.has(keycodes)) return;
  for (const query of ['s', 'ctrl+s', 'a, hold ctrl'])
    findKeys(keycodes, query, { system: 'windows', limit: WARM_UP_ROWS }, t);
}

export function findKeys(
  keycodes: Keycodes,
  query: string,
  options: SearchOptions,
  t: TFunction,
): FoundKey[] {
  return searchOf(keycodes)(query, options).map(({ value, action }) => {
    const row = rowOf(keycodes, value);
    if (!action) return row;
    const systems = systemsText(action.systems);
    const replace = { action: t(`key-search:action.${action.id}`), systems };
    const isForMac = action.systems.every((system) => system === 'mac');
    const name = isForMac ? row.name.replace('Win+', 'Cmd+').replace('Alt+', 'Option+') : row.name;
    return { ...row, name, meaning: t('key-search:onSystems', { replace }) };
  });
}
