import type { Board } from '../board';

/** Whether a file's uid is the board's. A VIA keyboard has none, and nor has a file from one. */
export function standingOf(
  uid: bigint | undefined,
  { vial }: Pick<Board, 'vial'>,
): 'same' | 'rounded' | 'other' | 'unknown' {
  if (uid === undefined || !vial) return 'unknown';
  const own = BigInt(`0x${vial.uid}`);
  if (uid === own) return 'same';
  // Tools that keep numbers in floating point print the fewest digits that do, or 17, or all.
  const near = Number(own);
  const spellings = [near.toExponential(), near.toExponential(16)].map(wholeNumberOf);
  return [BigInt(near), ...spellings].includes(uid) ? 'rounded' : 'other';
}

function wholeNumberOf(exponential: string): bigint {
  const [digits = '', exponent] = exponential.replace('.', '').split('e');
  const length = Number(exponent) + 1;
  return BigInt(digits.padEnd(length, '0').slice(0, length));
}
