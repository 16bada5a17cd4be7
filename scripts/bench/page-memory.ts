import type { Browser } from '@playwright/test';
import { memoryMb } from './memory';

export const SAMPLE_MS = 10;

/** The most that the resident memory of Chromium's pages and their workers grows during `work`. */
export async function pageGrowthMb(
  browser: Browser,
  work: () => Promise<unknown>,
): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const residentMb = () => renderers.reduce((sum, { id }) => sum + memoryMb(id, 'VmRSS'), 0);
  const before = residentMb();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, residentMb())), SAMPLE_MS);
  await work().finally(() => clearInterval(sampler));
  return peak - before;
}
