import type { Problem } from '../../problem';
import { rowColText } from '../../row-col';
import { type Board, matrixOf } from '../board';
import { hasKeyColors } from '../device/key-colors';
import { deviceWords as words } from '../device/problems';
import { listNumbers } from '../device/settings';
import {
  animationWords,
  colorWords,
  lightWords,
  numberWords,
  pairWords,
  slotWords,
} from '../device/words';
import type { Layout } from '../layout';
import { englishFor } from '../words/wording';

/** A value in English, and what it is as data. */
export interface DeviceItem {
  readonly id: string;
  readonly name: Problem;
  readonly text: Problem;
  readonly value: unknown;
}

export function deviceSettingItems(board: Board, layout: Layout): DeviceItem[] | undefined {
  const { deviceSettings: settings } = layout;
  if (!settings) return undefined;
  const numbers = listNumbers(settings).map(([id, value]) => ({
    id,
    name: words.problem(id),
    text: numberWords(id, value),
    value,
  }));
  const pairs = (settings.snapClick ?? []).flatMap((value, slot) => {
    const text = pairWords(value, englishFor(board));
    return value ? { id: String(slot), name: slotWords(slot), text, value } : [];
  });
  return [...numbers, ...pairs];
}

export function keyColorItems(board: Board, { keyColors, keys }: Layout): DeviceItem[] | undefined {
  if (!keyColors || !hasKeyColors(keyColors)) return undefined;
  const { cols } = matrixOf(board);
  const { animation } = keyColors;
  const colors = keyColors.colors.flatMap((value, at) => {
    if (!value) return [];
    const name = lightWords(at, cols, keys?.[0] ?? [], englishFor(board));
    return { id: rowColText(at, cols), name, text: colorWords(value), value };
  });
  const name = words.problem('animation');
  return [{ id: 'animation', name, text: animationWords(animation), value: animation }, ...colors];
}
