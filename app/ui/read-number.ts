import type { Problem } from '../../protocol/problem';
import { fieldProblems } from './problems';

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  /** How many digits may follow the decimal point; by default none. */
  readonly decimals?: number;
  /** It may be typed after the number. */
  readonly unit?: string;
}

export type NumberReading =
  | { readonly value: number; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: Problem };

/** With Chinese or Japanese input, the point, comma and minus keys give 。, 、 and ー. */
const NUMBER = /^(?:\+|([-−ー]))?\s*(\d*)\s*(?:[.,。、]\s*(\d*))?$/;
const MAX_QUOTE_LENGTH = 20;

/** Reads a number as people type it: with a point or a comma, in either width, with stray spaces. */
export function readNumber(typed: string, range: NumberRange): NumberReading {
  const { min, max, decimals = 0, unit = '' } = range;
  const text = typed.normalize('NFKC').replace(/\s+/g, ' ').trim();
  const refuse = (code: keyof typeof fieldProblems.templates): NumberReading => ({
    problem: fieldProblems.problem(code, {
      text: text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text,
      ...{ min, max, decimals },
    }),
  });
  if (text === '') return refuse('number-missing');

  const hasUnit = text.toLowerCase().endsWith(unit.toLowerCase());
  const bare = hasUnit ? text.slice(0, text.length - unit.length).trim() : text;
  const [, minus, whole = '', fraction = ''] = NUMBER.exec(bare) ?? [];
  if (whole + fraction === '') return refuse('not-a-number');

  // "1,000" is a thousand to some and one to others.
  const mayBeThousands = decimals === 0 && fraction.length === 3;
  if (mayBeThousands || fraction.replace(/0+$/, '').length > decimals) {
    return refuse(decimals === 0 ? 'not-whole' : 'too-many-decimals');
  }
  const size = Number(`0${whole}.${fraction}`);
  const value = minus ? 0 - size : size;
  return value >= min && value <= max ? { value } : refuse('out-of-range');
}
