import type { VersionedDefinition } from '../../definitions/types';
import { geometryOf } from '../../formats/layout-file/geometry';
import type { LayoutFile } from '../../formats/layout-file/schema';
import type { Layout } from '../layout';
import type { PartName } from '../places';
import { type Saved, toLayoutFile } from '../to-file';
import type { OpenedLayout } from './open';

/** Anybody can look up a definition from these. */
const PUBLISHED: readonly unknown[] = ['catalog', 'maker'];

export const isPublished = ({
  origin,
}: VersionedDefinition & { readonly origin?: string }): boolean => PUBLISHED.includes(origin);

/** The file as it leaves Keywright: with its keyboard's shape, unless that can be looked up. */
export function withGeometry(
  file: LayoutFile,
  found: (VersionedDefinition & { readonly origin?: string }) | undefined,
): LayoutFile {
  if (!file.keywright || !found || isPublished(found)) return file;
  return { ...file, keywright: { ...file.keywright, geometry: geometryOf(found.definition) } };
}

/** An opened file as one of ours, with `layout` if it was edited. What was only guessed stays out. */
export function toSavedAgain(opened: OpenedLayout, layout: Layout = opened.layout): Saved {
  const { board, shape, facts, kept } = opened;
  const { file, warnings } = toLayoutFile(board, layout);
  if (!file.keywright) return { file, warnings };
  const stillPrivate = kept.omittedMacros?.filter((at) => layout.macros?.macros[at]?.length === 0);
  const keywright = {
    ...kept.unknown,
    ...file.keywright,
    matrix: shape !== 'grid' || facts.matrix ? file.keywright.matrix : undefined,
    packedLayoutOptions: layout.layoutOptions ? undefined : kept.packedLayoutOptions,
    omitted: (kept.omitted ?? []).filter((name) => layout[name as PartName] === undefined),
    omittedMacros: stillPrivate?.length ? stillPrivate : undefined,
    fromLink: kept.fromLink,
    geometry: shape === 'grid' ? undefined : facts.geometry,
  };
  return {
    file: withGeometry(
      { ...file, keywright },
      shape === 'definition' ? board.definition : undefined,
    ),
    // A part that the file never had is no news, and no firmware was asked for it.
    warnings: warnings.filter(({ code }) => !code.startsWith('skipped-')),
  };
}
