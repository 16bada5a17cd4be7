import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { BUILT_IN_CONFIGS } from '../../protocol/formats/device-config';
import { DESIGNS } from '../../protocol/virtual/demos';
import { launchChromium } from '../../tests/support/browsers';
import { tempFolder } from '../../tests/support/cli';
import { startDaemon } from '../../tests/support/daemon';

export function fileOf(name: string, content: string | Buffer): string {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** The arguments for a virtual keyboard with the screen of the QK80 MK2. */
export function screenArgs(): string[] {
  const board = { name: 'Pad', vendorId: '0x6B77', ...DESIGNS.macropad.source };
  const definition = fileOf('board.json', JSON.stringify(board));
  const config = { screen: BUILT_IN_CONFIGS[0]!.screen };
  return ['--virtual', fileOf('profile.json', JSON.stringify({ definition, config }))];
}

/** Runs `work` in a new Chromium that shows that keyboard's Screen pane. */
export async function onScreenPane<Result>(
  work: (page: Page, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const daemon = await startDaemon(screenArgs());
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(daemon.url);
    await page.getByRole('tab', { name: 'Screen' }).click();
    await page.getByRole('button', { name: 'Choose File' }).waitFor();
    return await work(page, browser);
  } finally {
    await browser.close();
    await daemon.stop();
  }
}
