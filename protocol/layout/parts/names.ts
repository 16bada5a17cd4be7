import { MemberReader } from '../../formats/layout-file/members';
import { KeywrightError, withCause } from '../../problem';
import type { Change } from '../change';
import { compact, hasNames, NAME_KINDS, type NameKind, type Names, readName } from '../names';
import { takes } from '../only';
import type { FileCheck, PartFormat } from '../part-format';
import { leftOut, nameProblems } from '../problems';

const placesIn = (...lists: (readonly string[])[]): number[] => [
  ...Array(Math.max(...lists.map(({ length }) => length))).keys(),
];

const forEachKind = (listOf: (kind: NameKind) => readonly string[]): Names => ({
  layers: compact(listOf('layers')),
  macros: compact(listOf('macros')),
});

export const namesFormat: PartFormat<Names> = {
  name: 'names',
  isExpected: () => false,

  save: (names) => (hasNames(names) ? { keywright: { names } } : {}),

  check(fileCheck, current) {
    const { file, fileName, isBrought, leaveOut } = fileCheck;
    const { keywright } = file;
    // In Keywright's own record of a keyboard, such as a profile, no names means that it had none.
    const absent = isBrought ? undefined : [];
    if (!current || !keywright || (keywright.names === undefined && !absent)) return undefined;
    const reader = new MemberReader(fileName);
    const lists = reader.record(keywright.names ?? {}, ['keywright', 'names']);
    const names = forEachKind((kind) => {
      const [given, places] = [lists && (lists[kind] ?? absent), placesTaken(fileCheck, kind)];
      const wanted = [...current[kind]];
      if (given === undefined || places.length === 0) return wanted;
      const path = ['keywright', 'names', kind];
      if (!Array.isArray(given)) return reader.refuse(given, path) ?? wanted;
      for (const index of places) {
        const text = reader.text(given[index] ?? '', [...path, index]);
        const name = text === undefined ? text : checked(fileCheck, kind, index, text);
        if (name !== undefined) wanted[index] = name;
      }
      return wanted;
    });
    for (const fault of reader.faults) leaveOut(leftOut(fault));
    return names;
  },

  diff: (before, after) =>
    NAME_KINDS.flatMap((kind) =>
      placesIn(before[kind], after[kind]).flatMap((index): Change[] => {
        const [from = '', to = ''] = [before[kind][index], after[kind][index]];
        return from === to ? [] : [{ part: 'names', kind, index, from, to }];
      }),
    ),

  merge: (versions, choose) =>
    forEachKind((kind) => {
      const lists = [versions.from, versions.to, versions.held].map((names) => names[kind]);
      return placesIn(...lists).map((index) => {
        const [from = '', to = '', held = ''] = lists.map((list) => list[index]);
        // A wipe of the keyboard takes no name, so there is none to fill in again.
        return from === to ? held : choose({ from, to, held });
      });
    }),
};

/** A name goes with its layer's keys or with its macro, so it stays wherever those are left alone. */
function placesTaken({ board, file, macroCount = 0, only }: FileCheck, kind: NameKind): number[] {
  if (!takes(only, 'names') && !takes(only, kind === 'layers' ? 'keys' : 'macros')) return [];
  if (kind === 'layers') {
    const layers = [...file.layers.slice(0, board.layerCount).keys()];
    return layers.filter((layer) => only?.layers?.some(({ from }) => from === layer) ?? true);
  }
  const { omitted, omittedMacros } = file.keywright ?? {};
  const count = omitted?.includes('macros') ? 0 : Math.min(macroCount, file.macros?.length ?? 256);
  return [...Array(count).keys()].filter((index) => !omittedMacros?.includes(index));
}

function checked(
  { leaveOut }: FileCheck,
  kind: NameKind,
  index: number,
  text: string,
): string | undefined {
  try {
    return readName(text, kind);
  } catch (error) {
    if (!(error instanceof KeywrightError)) throw error;
    leaveOut(leftOut(withCause(nameProblems.problem(`at-${kind}-name`, { index }), error.problem)));
    return undefined;
  }
}
