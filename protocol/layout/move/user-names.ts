import type { Layout } from '../layout';
import { type Names, type Rename, withRenames } from '../names';
import { takes } from '../only';
import type { Move } from './context';
import type { KeycodeCarrier } from './keycodes';

/** Each name follows its layer or its macro. A source without names leaves the target's alone. */
export function moveNames(
  { source, target, only, layers }: Move,
  { lostMacros }: KeycodeCarrier,
  moved: Layout['macros'],
): Names | undefined {
  const [given, held] = [source.layout.names, target.layout.names];
  if (!given || !held) return undefined;
  const renames: Rename[] = [];
  if (takes(only, 'keys') || takes(only, 'names')) {
    for (const [from, index] of layers) {
      renames.push({ kind: 'layers', index, name: given.layers[from] ?? '' });
    }
  }
  for (const [index, bytes] of (source.layout.macros?.macros ?? []).entries()) {
    const name = given.macros[index] ?? '';
    const own = target.layout.macros?.macros[index];
    if (!own || lostMacros.has(index) || source.privateMacros?.includes(index)) continue;
    // A slot that the source leaves empty keeps the target's own macro, and so its name.
    const isTaken = bytes.length > 0 || (name !== '' && !(moved?.macros[index] ?? own).length);
    const isEmptied = own.length > 0 && moved?.macros[index]?.length === 0;
    const isWanted = takes(only, 'macros') || takes(only, 'names');
    if (isWanted && (isTaken || isEmptied)) renames.push({ kind: 'macros', index, name });
  }
  return withRenames(held, renames);
}
