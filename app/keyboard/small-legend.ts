import { roundLength } from './geometry';
import { type Legend, type LegendText, type Room, textWidth, wordsOf, wrap } from './legend';
import type { KeyFace } from './model';
import { shortFormsOf } from './short-forms';

/** Letters are narrowed down to this share of their width before a shorter text is taken. */
const NARROWEST = 0.8;
/** The sizes of the lines above and below the main legend, as shares of the main one's least. */
const SIDE = { least: 0.7, enough: 0.8, most: 0.92 };
/** The end of a legend that tells it from its siblings, as in "Speed+" or "Macro 12". */
const ENDING = /(\d{0,2}\)?|[-+\u2190-\u2193]|\+.)$/u;
/** Chinese, Japanese and Korean may break after any character. */
const CHARACTERS = /[^\u3001-\ud7af]+|./gu;

const emsOf = (text: string): number => textWidth(text) * NARROWEST;

/** Whether a legend can be read, where `least` is the least size of its main text. */
export const isLegible = ({ top, main, bottom }: Legend, least: number): boolean =>
  (!main.text || main.size >= least) &&
  [top, bottom].every((side) => !side || side.size >= least * SIDE.enough);

/**
 * Fits a face on a cap that is small on screen. The main text keeps `size`, and gives way by
 * narrower letters, then by a short form, and last by being cut. Lines are set without a gap.
 */
export function layOutSmallLegend(
  { label, topLabel, bottomLabel }: Pick<KeyFace, 'label' | 'topLabel' | 'bottomLabel'>,
  room: Room,
  least: number,
  size = least,
): Legend {
  const leastSide = least * SIDE.least;
  const hasTop = topLabel && room.h >= size + leastSide * (bottomLabel ? 2 : 1);
  const sides = (hasTop ? 1 : 0) + (bottomLabel ? 1 : 0);
  const lines = Math.max(1, Math.floor((room.h - sides * leastSide) / size));
  const forms = shortFormsOf(label);
  // With a hint below it, a short form on one line is clearer than three lines in all.
  const single = bottomLabel && forms.find((form) => emsOf(form) * size <= room.w);
  const main = single ? fit([single], room.w, size, 1) : fit(forms, room.w, size, lines);
  const left = (room.h - main.text.split('\n').length * size) / sides;

  function side(text: string): LegendText {
    const texts = shortFormsOf(text);
    // Of "Hold Ctrl", the last word says most.
    texts.push(...texts.map((form) => form.replace(/^\S+ (?=[^a-z])/, '')));
    const form =
      texts.find((each) => emsOf(each) * least * SIDE.enough <= room.w) ?? texts.at(-1) ?? text;
    const most = Math.min(left, least * SIDE.most, room.w / emsOf(form));
    return fit([form], room.w, Math.floor(Math.max(leastSide, most) * 1000) / 1000, 1);
  }
  const top = hasTop ? side(topLabel) : undefined;
  return { top, main, bottom: bottomLabel ? side(bottomLabel) : undefined, needsTooltip: true };
}

function fit(forms: readonly string[], width: number, size: number, count: number): LegendText {
  const ems = width / size / NARROWEST;
  const fitted = (lines: readonly string[]): LegendText => {
    const narrowed = Math.min(1, width / size / Math.max(...lines.map(textWidth)));
    return { text: lines.join('\n'), size, narrowed: roundLength(narrowed) };
  };
  let lines: string[] = [];
  for (const form of forms) {
    for (const words of [
      form.match(/\S+\s*/g) ?? [],
      wordsOf(form),
      form.match(CHARACTERS) ?? [],
    ]) {
      for (const most of [width / size, ems]) {
        lines = wrap(words, most);
        if (lines.length <= count && lines.every((line) => textWidth(line) <= ems)) {
          return fitted(lines);
        }
      }
    }
  }
  lines = wrap(wordsOf(forms.at(-1) ?? ''), ems);
  const kept = [...lines.slice(0, count - 1), lines.slice(count - 1).join(' ')].filter(Boolean);
  return fitted(kept.map((line) => cut(line, ems)));
}

/** A full stop marks the cut, since an ellipsis would take the room of two letters. */
function cut(line: string, ems: number): string {
  if (textWidth(line) <= ems) return line;
  const ending = ENDING.exec(line)?.[0] ?? '';
  const start = [...line.slice(0, line.length - ending.length)];
  const text = (): string => `${start.join('').trim()}.${ending}`;
  while (start.length > 0 && textWidth(text()) > ems) start.pop();
  return start.length > 0 ? text() : ending || ([...line][0] ?? '');
}
