import type { SearchResult } from '../../../protocol/keycodes/search';
import { systemsText } from '../../../protocol/keycodes/search/systems';
import keycodes from '../../../public/locales/en/keycodes.json';
import search from '../../../public/locales/en/key-search.json';

/** One of the page's English texts, by its key. */
function textOf(texts: object, key: string, params: Record<string, unknown> = {}): string {
  const text = key
    .split('.')
    .reduce<unknown>((node, name) => Reflect.get(Object(node), name), texts);
  return String(text).replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(params[name]));
}

/** What a key does, in the words of the page's rows. */
export function explain({ description, action }: SearchResult): string {
  if (action) {
    const name = textOf(search.action, action.id);
    return textOf(search, 'onSystems', { action: name, systems: systemsText(action.systems) });
  }
  return 'text' in description
    ? description.text
    : textOf(keycodes, description.key, description.params);
}
