import { isOpenFile } from './open-file';
import type { KeyboardState } from './state';

/** The user's name for a keyboard, or else its model's, with a number where `all` has its like. */
export function shownName(keyboard: KeyboardState, all: readonly KeyboardState[]): string {
  const { id, name, label } = keyboard;
  if (label?.name) return label.name;
  const ids = all.flatMap((each) => (each.name === name && !isOpenFile(each) ? each.id : []));
  return ids.length > 1 && ids.includes(id) ? `${name} (${ids.sort().indexOf(id) + 1})` : name;
}
