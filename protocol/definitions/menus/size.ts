import { isRecord } from '../../formats/file-kind';
import { BUILT_IN_MENUS } from './built-in';

/** Menus, submenus and controls together. */
export const MAX_MENU_ITEMS = 8192;

/** A built-in menu is given by its name alone, but counts with all of its items. */
export function countMenuItems(menus: readonly unknown[]): number {
  const named = (menu: unknown): unknown =>
    typeof menu === 'string' ? BUILT_IN_MENUS.get(menu) : menu;
  return menus.reduce<number>((count, menu) => count + itemsIn(named(menu)), 0);
}

function itemsIn(item: unknown): number {
  if (!isRecord(item) || !Array.isArray(item.content)) return 1;
  // A control's content is its name and address.
  const children =
    typeof item.content[0] === 'string' ? item.content.filter(isRecord) : item.content;
  return children.reduce<number>((count, child) => count + itemsIn(child), 1);
}
