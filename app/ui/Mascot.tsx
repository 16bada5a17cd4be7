import type { ReactNode } from 'react';

export type Mood = 'happy' | 'asleep' | 'puzzled';

const FACES: Record<Mood, string> = {
  happy: 'M25 25v4m14-4v4M28 34q4 4 8 0',
  asleep: 'M22 28q3 3 6 0m8 0q3 3 6 0M30.5 36h3',
  puzzled: 'M25 26v3m14-5v5M28 36q2-2 4 0t4-1',
};

/** A keycap with a face. */
export function Mascot({ size, mood = 'happy' }: { size: number; mood?: Mood }): ReactNode {
  return (
    <svg aria-hidden width={size} height={size} viewBox="0 0 64 64" style={{ flex: 'none' }}>
      <path
        d="M18 8h28q7 0 8.5 7l6 32q1.5 10-8.5 10H12Q2 57 3.5 47l6-32Q11 8 18 8z"
        fill="#ad7070"
      />
      <rect x="13" y="11" width="38" height="33" rx="8" fill="#ecd0c8" />
      <path d={FACES[mood]} fill="none" stroke="#3a2426" strokeWidth={3} strokeLinecap="round" />
    </svg>
  );
}
