import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { launchChromium } from '../../tests/support/browsers';
import { tempFolder } from '../../tests/support/cli';
import { startDaemon } from '../../tests/support/daemon';
import { presetSettings, watchDrawCalls, watchKeyRenders } from '../../tests/support/drawing';
import { realDefinitionText } from '../../tests/support/real-definitions';
import { hasSharedData } from '../../tests/support/shared-data';
import { type Row, skip } from './row';

const FULL_SIZE = 'v3/keychron/q6/ansi_encoder.json';
const SETTLE_MS = 2000;
const IDLE_MS = 5000;

export async function measure(): Promise<Row[]> {
  if (!hasSharedData) return skip('the picture is measured on a real definition.');
  const folder = tempFolder();
  writeFileSync(join(folder, 'board.json'), await realDefinitionText(FULL_SIZE));
  writeFileSync(join(folder, 'profile.json'), '{ "definition": "board.json" }');
  const daemon = await startDaemon(['--virtual', join(folder, 'profile.json')]);
  try {
    return [...(await inPage(daemon.url, drawCalls)), ...(await inPage(daemon.url, keyRenders))];
  } finally {
    await daemon.stop();
  }
}

async function inPage(url: string, work: (page: Page, url: string) => Promise<Row[]>) {
  const browser = await launchChromium();
  const page = await browser.newPage({ serviceWorkers: 'block' });
  return work(page, url).finally(() => browser.close());
}

async function drawCalls(page: Page, url: string): Promise<Row[]> {
  const frames = await watchDrawCalls(page);
  await presetSettings(page, { renderMode: '3D' });
  await page.goto(url);
  await page.locator('[data-drawn] [data-key="2,1"]').click();
  await sleep(SETTLE_MS);
  const most = Math.max(0, ...(await frames()));
  if (most === 0) throw new Error('No draw call was seen, so nothing was measured.');
  await sleep(IDLE_MS);
  const idle = (await frames()).reduce((sum, calls) => sum + calls, 0);
  return [
    { name: '3D full-size keyboard, one frame', value: most, unit: 'draw calls', target: 20 },
    { name: '3D full-size keyboard, idle', value: idle, unit: 'draw calls', target: 0 },
  ];
}

async function keyRenders(page: Page, url: string): Promise<Row[]> {
  const renderedKeys = await watchKeyRenders(page);
  await presetSettings(page, { disableFastRemap: true });
  await page.goto(url);
  await page.locator('[data-key="2,1"]').click();
  await renderedKeys();
  await page.getByRole('toolbar').getByRole('button', { name: '(KC_A)' }).click();
  await page.locator('[data-key="2,1"][aria-label*="KC_A"]').waitFor();
  const value = (await renderedKeys()).length;
  if (value === 0) throw new Error('No render was seen, so nothing was measured.');
  return [{ name: 'A remap in 2D renders', value, unit: 'keys', target: 1, least: 1 }];
}
