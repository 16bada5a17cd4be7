const RECENT_COUNT = 50;
const DAILY_MS = 90 * 24 * 3_600_000;

/** The length of `2026-01-31` and of `2026-01`. */
const DAY = 10;
const MONTH = 7;

/**
 * Which of these times, given newest first, are no longer kept. The newest 50 and the very first
 * stay. Of the others, the last of each day stays for 90 days, and the last of each month for good.
 */
export function thinnedOut(times: readonly string[], nowMs: number): number[] {
  const seen = new Set<string>();
  return times.flatMap((time, at) => {
    const period = time.slice(0, nowMs - Date.parse(time) <= DAILY_MS ? DAY : MONTH);
    const isLastOfPeriod = !seen.has(period);
    seen.add(period);
    return isLastOfPeriod || at < RECENT_COUNT || at === times.length - 1 ? [] : at;
  });
}
