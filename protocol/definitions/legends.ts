import { quote, type Findings } from './findings';
import type { Cap } from './kle';
import type { DefinitionCode } from './problems';
import { MAX_INDEX } from './schema';
import type { Key } from './types';

/** What a key's legends say about it. */
export interface Wiring extends Pick<
  Key,
  'row' | 'col' | 'ei' | 'clockwise' | 'li' | 'faultyLegend'
> {
  readonly option?: readonly [group: number, choice: number];
}

type Place = 'topLeft' | 'bottomLeft' | 'bottomRight' | 'centre';

/**
 * Which line of a key's text the editor shows in each place, by the two lowest bits of its
 * alignment: none, centred across, centred down, both. Centred text has no corners.
 */
const LINES: readonly Partial<Record<Place, number>>[] = [
  { topLeft: 0, bottomLeft: 1, bottomRight: 3, centre: 9 },
  { centre: 6 },
  { centre: 8 },
  { centre: 0 },
];

const OPTION_LINE = 3;

/** VIA reads only the digits that each number starts with, so a stray mark after them does no harm. */
const PAIR = /^(\d+)(?:[^\d,][^,]*)?,\s*(\d+)(?:[^\d,][^,]*)?$/;
const CLEAN_PAIR = /^\d+\s*,\s*\d+$/;
const ENCODER = /^e(\d+)$/i;
const LIGHT = /^l(\d+)$/i;
const NO_SWITCH = [-1, -1] as const;
const MAX_SHOWN_LENGTH = 20;

type Pair = readonly [number, number];

/** NFKC turns the full-width commas and digits of Chinese and Japanese input into ASCII. */
const linesOf = ({ legend }: Cap): string[] =>
  legend.split('\n').map((line) => line.normalize('NFKC').trim());

const textAt = (cap: Cap, lines: readonly string[], place: Place): string =>
  lines[LINES[cap.alignment % 4]?.[place] ?? -1] ?? '';

export const legendAt = (cap: Cap, place: Place): string => textAt(cap, linesOf(cap), place);

/** The layout options that have a label, or that a switch or a decal belongs to. */
export function optionGroupsOf(caps: readonly Cap[], labelCount: number): Set<number> {
  const used = caps.flatMap((cap) => {
    const lines = linesOf(cap);
    const isPlaced = cap.isDecal || PAIR.test(textAt(cap, lines, 'topLeft'));
    return (isPlaced ? readPair(textAt(cap, lines, 'bottomRight'))?.[0] : undefined) ?? [];
  });
  return new Set([...Array(Math.min(labelCount, MAX_INDEX + 1)).keys(), ...used]);
}

export function readLegends(cap: Cap, groups: ReadonlySet<number>, findings: Findings): Wiring {
  const lines = linesOf(cap);
  const at = (place: Place): string => textAt(cap, lines, place);
  let position = readPair(at('topLeft'));
  let option = readPair(at('bottomRight'));
  const ei = readIndex(ENCODER, at('centre'));
  const li = readIndex(LIGHT, at('bottomLeft'));

  let faultyLegend: string | undefined;
  const note = (kind: 'error' | 'warn', code: DefinitionCode, more = {}): void => {
    findings[kind](code, cap.path, { legend: quote(cap.legend), ...more });
    if (kind === 'error') faultyLegend = lines.filter(Boolean).join(' ').slice(0, MAX_SHOWN_LENGTH);
  };
  const isTooLarge = Math.max(ei ?? 0, li ?? 0, ...(option ?? [])) > MAX_INDEX;
  if (isTooLarge) note('error', 'index-too-large', { limit: MAX_INDEX });
  if (!option && at('bottomRight') !== '') note('warn', 'option-unreadable');
  for (const text of [cap.isDecal ? '' : at('topLeft'), at('bottomRight')]) {
    const pair = readPair(text);
    if (pair && !CLEAN_PAIR.test(text)) note('warn', 'stray-mark', { pair: pair.join(',') });
  }
  if (cap.isDecal) position = undefined;
  else {
    const isEncoder = ei !== undefined;
    const pairs = lines.filter((line) => CLEAN_PAIR.test(line));
    const [first = ''] = pairs;
    // A pair on the line of layout options is one, if the keyboard has that option. An encoder that
    // cannot be pressed may belong to an option too.
    const group = readPair(lines[OPTION_LINE] ?? '')?.[0];
    const hasOption = isEncoder ? option !== undefined : group !== undefined && groups.has(group);
    const strayCount = pairs.length - Number(hasOption);
    const isOnlyLegend = first !== '' && lines.join('') === first;

    if (!position && isOnlyLegend && !hasOption) {
      [position, option] = [readPair(first), undefined];
      note('warn', 'position-elsewhere', { position: first });
    } else if (!position && strayCount > 0) {
      note('error', 'position-misplaced', { position: first });
    } else if (!position && !isEncoder) {
      if (lines.every((line) => line === '')) note('warn', 'blank-key');
      else if (isOnlyLegend && option) note('warn', 'option-gap');
      else note('error', 'position-missing');
    }
    const hasStrayEncoder = /^e$/i.test(at('centre')) || lines.some((line) => ENCODER.test(line));
    if (position && !isEncoder && hasStrayEncoder) note('warn', 'encoder-unreadable');
  }
  const [row, col] = position ?? NO_SWITCH;
  return { row, col, faultyLegend, ...(!isTooLarge && { ei, li, option }) };
}

export function readPair(text: string): Pair | undefined {
  const match = PAIR.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

function readIndex(pattern: RegExp, text: string): number | undefined {
  const match = pattern.exec(text);
  return match ? Number(match[1]) : undefined;
}
