import * as z from 'zod/mini';
import type { Hsv } from '../../color';
import type { Matrix } from '../../definitions/types';
import { isRecord } from '../../formats/file-kind';
import { MemberReader } from '../../formats/layout-file/members';
import { byte, count } from '../../formats/numbers';
import { rowColText } from '../../row-col';
import { matrixOf } from '../board';
import { inWords } from '../change';
import { choiceFault } from '../device/checks';
import { ANIMATIONS, changedColors, hasKeyColors, type KeyColors } from '../device/key-colors';
import { deviceProblems as problems, deviceWords as words } from '../device/problems';
import { animationWords, colorWords, lightWords } from '../device/words';
import { type FileCheck, mergeLists, type PartFormat } from '../part-format';
import { leftOut } from '../problems';
import { englishFor } from '../words/wording';

const PATH = ['keywright', 'keyColors'];
const UNLIT: Hsv = [0, 0, 0];

const hsv = z.tuple([byte, byte, byte]);

/** A file names a key as `row,col`. */
const nameOf = (at: number, { cols }: Matrix): string => rowColText(at, cols);

function placeNamed(name: string, { rows, cols }: Matrix): number | undefined {
  const [, row = rows, col = cols] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(name)?.map(Number) ?? [];
  return row < rows && col < cols ? row * cols + col : undefined;
}

function checkColors(
  fileCheck: FileCheck,
  reader: MemberReader,
  given: unknown,
  held: KeyColors['colors'],
): KeyColors['colors'] {
  const colors = [...held];
  let keys = 0;
  for (const [name, member] of Object.entries(reader.record(given, [...PATH, 'colors']) ?? {})) {
    const at = placeNamed(name, matrixOf(fileCheck.board));
    if (at === undefined || !held[at]) keys++;
    else colors[at] = reader.value(hsv, member, [...PATH, 'colors', name]) ?? held[at];
  }
  if (keys > 0) fileCheck.note(problems.problem('surplus-key-colors', { keys }));
  return colors;
}

/** An unlit light under each key that a file gives a colour. */
export function blankKeyColors(given: unknown, matrix: Matrix): KeyColors | undefined {
  const names = isRecord(given) && isRecord(given.colors) ? Object.keys(given.colors) : [];
  const places = new Set(names.map((name) => placeNamed(name, matrix)));
  const colors = Array.from({ length: matrix.rows * matrix.cols }, (_, at) =>
    places.has(at) ? UNLIT : null,
  );
  return colors.some(Boolean) ? { animation: 0, colors } : undefined;
}

export const keyColorsFormat: PartFormat<KeyColors> = {
  name: 'keyColors',
  isExpected: ({ capabilities }) => Boolean(capabilities.keyColors),

  save(keyColors, board) {
    if (!hasKeyColors(keyColors)) return {};
    const named = keyColors.colors.flatMap((color, at) =>
      color ? [[nameOf(at, matrixOf(board)), color] as const] : [],
    );
    const { animation } = keyColors;
    return { keywright: { keyColors: { animation, colors: Object.fromEntries(named) } } };
  },

  check(fileCheck, current) {
    const given = fileCheck.file.keywright?.keyColors;
    if (given === undefined) return undefined;
    if (!current || !hasKeyColors(current)) {
      fileCheck.note(problems.problem('no-key-colors'));
      return current;
    }
    const reader = new MemberReader(fileCheck.fileName);
    const saved = reader.record(given, PATH) ?? {};
    const colors = checkColors(fileCheck, reader, saved.colors ?? {}, current.colors);
    const held = current.animation;
    const wanted = reader.value(count, saved.animation ?? held, [...PATH, 'animation']) ?? held;
    const unfit = wanted === held ? undefined : choiceFault('animation', ANIMATIONS, wanted);
    for (const fault of [...reader.faults, ...(unfit ? [unfit] : [])]) {
      fileCheck.leaveOut(leftOut(fault));
    }
    return { animation: unfit ? held : wanted, colors };
  },

  diff(from, to, board, { keys: [base = []] = [] }) {
    const [matrix, wording] = [matrixOf(board), englishFor(board)];
    const colors = [...changedColors(from, to)].map(([at, color]) =>
      inWords('keyColors', nameOf(at, matrix), {
        label: lightWords(at, matrix.cols, base, wording),
        from: colorWords(from.colors[at] ?? color),
        to: colorWords(color),
      }),
    );
    if (from.animation === to.animation || !hasKeyColors(from) || !hasKeyColors(to)) return colors;
    const animation = inWords('keyColors', 'animation', {
      label: words.problem('animation'),
      from: animationWords(from.animation),
      to: animationWords(to.animation),
    });
    return [animation, ...colors];
  },

  merge: ({ from, to, held }, choose) => ({
    animation: choose({ from: from.animation, to: to.animation, held: held.animation }),
    colors: mergeLists(
      { from: from.colors, to: to.colors, held: held.colors },
      (colors) => colors.held && choose(colors),
    ),
  }),
};
