import type { ReactNode } from 'react';

/** A line icon: `path` is drawn on a 24 × 24 grid. */
export function Icon({ path, size = 20 }: { path: string; size?: number }): ReactNode {
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={1.7}
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none' }}
    >
      <path d={path} />
    </svg>
  );
}
