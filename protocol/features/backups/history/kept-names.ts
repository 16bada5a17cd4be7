// The names of a keyboard's layers and macros lie in its record, since history alone can tell which
// of two keyboards without a serial number has been plugged in.
import * as z from 'zod/mini';
import type { Keyboard } from '../../../hub/context';
import {
  compact,
  hasNames,
  indexesNamed,
  MAX_NAME_LENGTH,
  type NameKind,
  type Names,
  NO_NAMES,
} from '../../../layout/names';
import { isSameJson } from '../../../same-json';
import { hasControls } from '../../../typed-name';

declare module '../../../contract/state' {
  interface FeatureStates {
    /** What the user calls the layers and macros. The hub keeps them, since a keyboard cannot. */
    names: Names;
  }
}

const isName = (text: string): boolean => [...text].length <= MAX_NAME_LENGTH && !hasControls(text);
const list = z.readonly(z.array(z.string().check(z.refine(isName))).check(z.maxLength(256)));

export const keptNames = z.object({ layers: list, macros: list });

export const namesOn = ({ state }: Keyboard): Names => state.names ?? NO_NAMES;

/** As a record holds them. */
export const toKeep = (names: Names): Names | undefined => (hasNames(names) ? names : undefined);

/** Makes a record's names the keyboard's. New firmware may have fewer layers. */
export function showNames(keyboard: Keyboard, kept: Names = NO_NAMES): void {
  const { layerCount, names: shown } = keyboard.state;
  const mayShowMacros = keyboard.hub.state.value.allows.includes('secrets');
  const names = {
    layers: compact(kept.layers.slice(0, layerCount)),
    macros: mayShowMacros ? kept.macros : [],
  };
  if (!isSameJson(names, shown)) keyboard.publish('names', names);
}

/** A page does not know the daemon's names, so it adds to them and takes none away. */
export function joinedNames(own = NO_NAMES, page = NO_NAMES): Names | undefined {
  const joined = (kind: NameKind): string[] => {
    const length = Math.max(own[kind].length, page[kind].length);
    return compact(
      Array.from({ length }, (_, at) => {
        const old = own[kind][at] ?? '';
        return page[kind][at] || (indexesNamed(page[kind], old).length > 0 ? '' : old);
      }),
    );
  };
  return toKeep({ layers: joined('layers'), macros: joined('macros') });
}
