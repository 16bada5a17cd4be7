import { quote, type Findings } from './findings';
import type { Cap } from './kle';
import type { DefinitionCode } from './problems';
import { MAX_INDEX } from './schema';
import type { Key } from './types';

/** What a key's legends say about it. */
export interface Wiring extends Pick<Key, 'row' | 'col' | 'ei' | 'li' | 'faultyLegend'> {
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

const PAIR = /^(\d+)\s*,\s*(\d+)$/;
const ENCODER = /^e(\d+)$/i;
const LIGHT = /^l(\d+)$/i;
const NO_SWITCH = [-1, -1] as const;
const MAX_SHOWN_LENGTH = 20;

export function readLegends(cap: Cap, findings: Findings): Wiring {
  // NFKC turns the full-width commas and digits of Chinese and Japanese input into ASCII.
  const lines = cap.legend.split('\n').map((line) => line.normalize('NFKC').trim());
  const at = (place: Place): string => lines[LINES[cap.alignment % 4]?.[place] ?? -1] ?? '';
  const position = readPair(at('topLeft'));
  const option = readPair(at('bottomRight'));
  const ei = readIndex(ENCODER, at('centre'));
  const li = readIndex(LIGHT, at('bottomLeft'));
  const [row, col] = (cap.isDecal ? undefined : position) ?? NO_SWITCH;

  let faultyLegend: string | undefined;
  const note = (kind: 'error' | 'warn', code: DefinitionCode, more = {}): void => {
    findings[kind](code, cap.path, { legend: quote(cap.legend), ...more });
    if (kind === 'error') faultyLegend = lines.filter(Boolean).join(' ').slice(0, MAX_SHOWN_LENGTH);
  };
  const isTooLarge = Math.max(ei ?? 0, li ?? 0, ...(option ?? [])) > MAX_INDEX;
  if (isTooLarge) note('error', 'index-too-large', { limit: MAX_INDEX });
  if (!option && at('bottomRight') !== '') note('warn', 'option-unreadable');
  if (!cap.isDecal) {
    const isEncoder = ei !== undefined;
    // An encoder that cannot be pressed may still belong to a layout option.
    const pairs = lines.filter((line) => PAIR.test(line));
    const stray = pairs.length > Number(isEncoder && option !== undefined) ? pairs[0] : undefined;
    const hasStrayEncoder = /^e$/i.test(at('centre')) || lines.some((line) => ENCODER.test(line));

    if (!position && stray) note('error', 'position-misplaced', { position: stray });
    else if (!position && !isEncoder) {
      if (lines.some((line) => line !== '')) note('error', 'position-missing');
      else note('warn', 'blank-key');
    } else if (!isEncoder && hasStrayEncoder) note('warn', 'encoder-unreadable');
  }
  return { row, col, faultyLegend, ...(!isTooLarge && { ei, li, option }) };
}

function readPair(text: string): [number, number] | undefined {
  const match = PAIR.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

function readIndex(pattern: RegExp, text: string): number | undefined {
  const match = pattern.exec(text);
  return match ? Number(match[1]) : undefined;
}
