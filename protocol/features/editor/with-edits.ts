import { diffLayouts } from '../../layout/diff';
import type { Layout } from '../../layout/layout';
import { planBetween } from '../../layout/merge';
import type { OpenedLayout } from '../../layout/open/open';
import { toSavedAgain } from '../../layout/open/save';
import type { Saved } from '../../layout/to-file';
import { isSameJson } from '../../same-json';

/** The members of `to` that differ from those of `from`. */
function changedIn<Members extends object>(from: Members | undefined, to: Members): Members {
  const before = new Map(Object.entries(from ?? {}));
  const isChanged = ([name, value]: [string, unknown]): boolean =>
    !isSameJson(value, before.get(name));
  return Object.fromEntries(Object.entries(to).filter(isChanged)) as Members;
}

/**
 * The opened file with the edits that took its keyboard `from` one layout `to` another. The keyboard is
 * not simply saved: it has lighting that the file never had, and may have no place for some that it has.
 */
export function withEdits(opened: OpenedLayout, from: Layout, to: Layout): Saved {
  const { board, layout: own, kept } = opened;
  const edited = new Set(diffLayouts(board, from, to).map(({ part }) => part));
  const { keys, macros } = own;
  const held = { keys, macros: macros?.count ? macros : undefined };
  const edits: Layout = {
    ...to,
    ...planBetween(board, { from, to, held }, 'overwrite').wanted,
    encoders: to.encoders && [...to.encoders, ...(own.encoders?.slice(to.encoders.length) ?? [])],
    settings: to.settings && {
      values: { ...own.settings?.values, ...changedIn(from.settings?.values, to.settings.values) },
      unreadable: own.settings?.unreadable ?? [],
    },
    qmkSettings: to.qmkSettings && {
      ...own.qmkSettings,
      ...changedIn(from.qmkSettings, to.qmkSettings),
    },
    deviceSettings: to.deviceSettings && {
      ...own.deviceSettings,
      ...changedIn(from.deviceSettings, to.deviceSettings),
    },
  };
  const layout = { ...own, ...Object.fromEntries([...edited].map((part) => [part, edits[part]])) };
  // A first macro in a file without any must not erase a keyboard's other macros.
  const omittedMacros = held.macros ? kept.omittedMacros : [...(to.macros?.macros.keys() ?? [])];
  const isFirstMacro = !held.macros && edited.has('macros');
  return toSavedAgain(
    isFirstMacro ? { ...opened, kept: { ...kept, omittedMacros } } : opened,
    layout,
  );
}
