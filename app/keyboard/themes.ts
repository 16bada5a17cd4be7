import type { KeyColor } from '../../protocol/definitions/types';
import { DEFAULT_THEME_NAME } from '../settings/schema';
import { fadeOn, mix, parseColor, readableOn, toHex } from '../ui/color';
import type { KeyFace } from './model';

/** The cap's colour and its legend's. */
export interface CapColors {
  readonly c: string;
  readonly t: string;
}

export interface KeycapTheme extends Readonly<Record<KeyColor, CapColors>> {
  readonly name: string;
  readonly case: string;
}

export const DEFAULT_THEME: KeycapTheme = {
  name: DEFAULT_THEME_NAME,
  alpha: { c: '#45424a', t: '#f8f1ed' },
  mod: { c: '#323036', t: '#efc7bb' },
  accent: { c: '#e6bcaf', t: '#33221f' },
  case: '#4b4247',
};

const HIGHLIGHT = '#9c5a5c';
/** A key that is down, where switches are watched. */
export const HELD_COLOR = '#8fe3b4';

/** The colours of one key, whose legend stays readable whatever the face asks for. */
export function capColors(
  themed: CapColors,
  { color, dimmed, mark }: Pick<KeyFace, 'color' | 'dimmed' | 'mark'>,
): CapColors {
  const override = color ?? (mark === 'highlight' ? HIGHLIGHT : undefined);
  if (override === undefined && !dimmed) return themed;
  const full = parseColor(override ?? '') ?? parseColor(themed.c);
  const preferred = parseColor(themed.t);
  if (!full || !preferred) return themed;
  const cap = dimmed ? mix(full, [0, 0, 0], 0.22) : full;
  const legend = readableOn(cap, preferred);
  return { c: toHex(cap), t: toHex(dimmed ? fadeOn(cap, legend) : legend) };
}
