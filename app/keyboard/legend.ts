import { roundLength } from './geometry';
import type { KeyFace } from './model';

/** Text with its line breaks, and a font size in key units. */
export interface LegendText {
  readonly text: string;
  readonly size: number;
  /** The share of their width that the letters keep. */
  readonly narrowed?: number;
}

export interface Legend {
  readonly top?: LegendText;
  readonly main: LegendText;
  readonly bottom?: LegendText;
  /** Whether the cap alone does not tell the whole label well. */
  readonly needsTooltip: boolean;
}

export interface Room {
  readonly w: number;
  readonly h: number;
}

export const LINE_HEIGHT = 1.1;
/**
 * The gap above the hint, in ems of the hint's font. The key's style sheet repeats this and the
 * line height.
 */
const HINT_GAP = 0.25;
const SIZE = { letter: 0.32, pair: 0.245, word: 0.205, hint: 0.155, least: 0.14 };
const LONGEST_PLAIN_LABEL = 15;
const ELLIPSIS = '…';
/**
 * Matches one word with the characters after it at which a line may break. A bracket after a space
 * begins a word.
 */
const WORD = /\(?[^\s_(,/+-]+[_(,/+-]*(?:\s[\s_,/+-]*)?|[\s_(,/+-]+/g;

/**
 * The widths of characters in ems. They err on the wide side of common fonts, so that text fits
 * without being measured.
 */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ijlI.,' ]/, 0.31],
  [/[frtJ()[\]:;!|/\\-]/, 0.41],
  [/[mMW@%\u2026]/, 0.98],
  [/[w#&+<=>^~]/, 0.83],
  [/[a-z_`"*?]/, 0.61],
  [/[\dEFLPSTY${}]/, 0.64],
  [/[A-Z\u00a0-\u052f]/, 0.75],
  [/\p{Emoji_Presentation}/u, 1.3],
];

export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    width += WIDTHS.find(([characters]) => characters.test(character))?.[1] ?? 1;
  }
  return width;
}

/** Sizes and breaks the labels of a face to fit a cap's top. */
export function layOutLegend(
  { label, topLabel, bottomLabel }: Pick<KeyFace, 'label' | 'topLabel' | 'bottomLabel'>,
  room: Room,
): Legend {
  const line = (text: string, size: number, share: number): Fitted =>
    fit(text, { w: room.w, h: Math.min(size * LINE_HEIGHT, room.h * share) }, size);
  const hint = (text: string): Fitted => {
    const whole = line(text, SIZE.hint, 0.3);
    // Of "Hold Symbols", the layer's name says most.
    return whole.cut ? { ...line(text.replace(/^\S+ /, ''), SIZE.hint, 0.3), cut: true } : whole;
  };
  const bottom = bottomLabel ? hint(bottomLabel) : undefined;
  const topSize = isSymbol(topLabel ?? '') ? SIZE.pair : SIZE.hint;
  const top = topLabel ? line(topLabel, topSize, bottom ? 0.33 : 0.5) : undefined;
  const h =
    room.h - (top?.size ?? 0) * LINE_HEIGHT - (bottom?.size ?? 0) * (LINE_HEIGHT + HINT_GAP);
  const largest = !isSymbol(label) ? SIZE.word : top ? SIZE.pair : SIZE.letter;
  const main = fit(label, { w: room.w, h }, largest);
  const needsTooltip =
    label.length > LONGEST_PLAIN_LABEL || [top, main, bottom].some((part) => part?.cut);
  return { top, main, bottom, needsTooltip };
}

function isSymbol(text: string): boolean {
  return [...text].length === 1;
}

interface Fitted extends LegendText {
  readonly cut: boolean;
}

function fit(label: string, room: Room, largest: number): Fitted {
  const start = Math.max(0.01, Math.min(largest, room.h / LINE_HEIGHT));
  const least = Math.min(start, SIZE.least);
  const words = wordsOf(label);
  const linesAt = (size: number): number => Math.floor(room.h / (size * LINE_HEIGHT) + 1e-6) || 1;

  for (let size = start; size >= least; size = roundLength(size - 0.005)) {
    const lines = wrap(words, room.w / size);
    if (lines.length <= linesAt(size) && lines.every((line) => textWidth(line) * size <= room.w)) {
      return { text: lines.join('\n'), size, cut: false };
    }
  }

  const ems = room.w / least;
  const lines = wrap(words, ems);
  const kept = lines.slice(0, linesAt(least)).map((line, index, { length }) => {
    const hidesMore = index === length - 1 && length < lines.length;
    // The last line takes what it can of the rest, since a word alone may say too little.
    if (hidesMore) return shorten(lines.slice(index).join(' '), ems);
    return textWidth(line) > ems ? shorten(line, ems) : line;
  });
  return { text: kept.join('\n'), size: least, cut: true };
}

export const wordsOf = (label: string): string[] => label.trim().match(WORD) ?? [];

export function wrap(words: readonly string[], ems: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (line && (line.endsWith('\n') || textWidth((line + word).trim()) > ems)) {
      lines.push(line.trim());
      line = '';
    }
    line += word;
  }
  return [...lines, line.trim()];
}

function shorten(line: string, ems: number): string {
  let kept = '';
  for (const character of line) {
    if (textWidth(kept + character + ELLIPSIS) > ems) break;
    kept += character;
  }
  return kept + ELLIPSIS;
}
