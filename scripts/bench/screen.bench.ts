import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { BUILT_IN_CONFIGS } from '../../protocol/formats/device-config';
import { DESIGNS } from '../../protocol/virtual/demos';
import { launchChromium } from '../../tests/support/browsers';
import { tempFolder } from '../../tests/support/cli';
import { startDaemon } from '../../tests/support/daemon';
import { gifOf } from '../../tests/support/media';
import { type Row, skip } from './row';

const [FRAMES, WIDTH, HEIGHT] = [500, 320, 172];
const OUTPUT_BYTES = 20 + FRAMES * (2 + WIDTH * HEIGHT * 2);
const SAMPLE_MS = 10;

export async function measure(): Promise<Row[]> {
  if (!existsSync('/proc/self/status')) return skip("the page's memory is read from /proc.");
  const folder = tempFolder();
  const write = (name: string, content: string | Buffer) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const frames = Array.from({ length: FRAMES }, (_, at) => ({ color: 1 + (at % 3), delayMs: 40 }));
  const clip = write('clip.gif', gifOf(WIDTH, HEIGHT, frames));
  write(
    'board.json',
    JSON.stringify({ name: 'Pad', vendorId: '0x6B77', ...DESIGNS.macropad.source }),
  );
  const config = { screen: BUILT_IN_CONFIGS[0]!.screen };
  const profile = write('profile.json', JSON.stringify({ definition: 'board.json', config }));
  const daemon = await startDaemon(['--virtual', profile]);
  const browser = await launchChromium();
  try {
    return await convert(browser, daemon.url, clip);
  } finally {
    await browser.close();
    await daemon.stop();
  }
}

async function convert(browser: Browser, url: string, clip: string): Promise<Row[]> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(url);
  await page.getByRole('tab', { name: 'Screen' }).click();
  await page.getByRole('button', { name: 'Choose File' }).waitFor();

  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const residentBytes = () =>
    renderers
      .map(({ id }) => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1])
      .reduce((sum, kilobytes) => sum + Number(kilobytes) * 1024, 0);
  const before = residentBytes();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, residentBytes())), SAMPLE_MS);
  const pauses = await page.evaluateHandle((intervalMs) => {
    const seen = { lastMs: performance.now(), longestMs: 0 };
    setInterval(() => {
      seen.longestMs = Math.max(seen.longestMs, performance.now() - seen.lastMs);
      seen.lastMs = performance.now();
    }, intervalMs);
    return seen;
  }, SAMPLE_MS);
  try {
    await page.locator('input[type=file]').setInputFiles(clip);
    await page.locator(`input[type=range][max="${FRAMES}"]`).waitFor({ timeout: 120_000 });
  } finally {
    clearInterval(sampler);
  }

  const { longestMs } = await pauses.jsonValue();
  const held = (peak - before) / OUTPUT_BYTES;
  if (held < 0.5)
    throw new Error("The output is not in the page's memory, so nothing was measured.");
  return [
    { name: 'Converting 500 frames, longest pause', value: longestMs, unit: 'ms', target: 100 },
    { name: 'Converting 500 frames, memory', value: held, unit: 'outputs', target: 3, least: 1 },
  ];
}
