import { existsSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { gifOf } from '../../tests/support/media';
import { pageGrowthMb, SAMPLE_MS } from './page-memory';
import { type Row, skip } from './row';
import { fileOf, onScreenPane } from './screen-keyboard';

const [FRAMES, WIDTH, HEIGHT] = [500, 320, 172];
const OUTPUT_BYTES = 20 + FRAMES * (2 + WIDTH * HEIGHT * 2);

export async function measure(): Promise<Row[]> {
  if (!existsSync('/proc/self/status')) return skip("the page's memory is read from /proc.");
  const frames = Array.from({ length: FRAMES }, (_, at) => ({ color: 1 + (at % 3), delayMs: 40 }));
  const clip = fileOf('clip.gif', gifOf(WIDTH, HEIGHT, frames));
  return onScreenPane((page, browser) => convert(page, browser, clip));
}

async function convert(page: Page, browser: Browser, clip: string): Promise<Row[]> {
  const pauses = await page.evaluateHandle((intervalMs) => {
    const seen = { lastMs: performance.now(), longestMs: 0 };
    setInterval(() => {
      seen.longestMs = Math.max(seen.longestMs, performance.now() - seen.lastMs);
      seen.lastMs = performance.now();
    }, intervalMs);
    return seen;
  }, SAMPLE_MS);
  const growthMb = await pageGrowthMb(browser, async () => {
    await page.locator('input[type=file]').setInputFiles(clip);
    await page.locator(`input[type=range][max="${FRAMES}"]`).waitFor({ timeout: 120_000 });
  });

  const { longestMs } = await pauses.jsonValue();
  const held = (growthMb * 1e6) / OUTPUT_BYTES;
  if (held < 0.5)
    throw new Error("The output is not in the page's memory, so nothing was measured.");
  return [
    { name: 'Converting 500 frames, longest pause', value: longestMs, unit: 'ms', target: 100 },
    { name: 'Converting 500 frames, memory', value: held, unit: 'outputs', target: 3, least: 1 },
  ];
}
