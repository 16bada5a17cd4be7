import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { runCli } from '../../tests/support/cli';
import { gifOf, turnedJpeg } from '../../tests/support/media';
import { blankPng, deepPng, greyJpeg } from '../../tests/support/media/large';
import { pageGrowthMb } from './page-memory';
import { type Row, skip } from './row';
import { fileOf, onScreenPane, screenArgs } from './screen-keyboard';

const PRINT_STATUS = `import { readFileSync } from 'node:fs';
process.on('exit', () => console.error(readFileSync('/proc/self/status', 'utf8')));`;

async function commandMb(picture: Buffer): Promise<number> {
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(fileOf('status.mjs', PRINT_STATUS))}` };
  const args = ['screen', fileOf('picture', picture), ...screenArgs()];
  const { code, stderr } = await runCli(args, { env });
  if (code !== 0) throw new Error(stderr);
  return (Number(/VmHWM:\s*(\d+)/.exec(stderr)?.[1]) * 1024) / 1e6;
}

async function choose(page: Page, button: string, path: string): Promise<void> {
  const target = page.getByRole('button', { name: button });
  await target.click({ trial: true });
  await target.locator('xpath=following-sibling::input[1]').setInputFiles(path);
}

/** From choosing the files until the result is on the keyboard. */
const pageMb = (tool: string, chooseFiles: (page: Page) => Promise<void>): Promise<number> =>
  onScreenPane(async (page, browser) => {
    page.setDefaultTimeout(180_000);
    await page.getByRole('tab', { name: tool }).click();
    return pageGrowthMb(browser, async () => {
      await chooseFiles(page);
      await page.getByRole('button', { name: 'Save', exact: true }).click();
      await page.getByText('Saved to the keyboard.').waitFor();
    });
  });

export async function measure(): Promise<Row[]> {
  if (!existsSync('/proc/self/status')) return skip('memory is read from /proc.');
  const largest = fileOf('largest.png', deepPng(10_900, 10_900));
  async function theme(page: Page): Promise<void> {
    await choose(page, 'Import Background', fileOf('back.gif', gifOf(320, 172, [{ color: 1 }])));
    for (let count = 1; count <= 4; count++) {
      await choose(page, 'Import Foreground', largest);
      await page.getByRole('button', { name: `(${count}/4)` }).waitFor();
    }
  }
  const row = (name: string, value: number, target: number): Row => ({
    name,
    value,
    unit: 'MB',
    target,
  });
  const bomb = blankPng([{ width: 16, height: 16, isInterlaced: true }], 2 ** 30);
  return [
    row('Command: 48-megapixel JPEG', await commandMb(turnedJpeg(greyJpeg(8000, 6000))), 600),
    row(
      'Command: progressive, at the limit',
      await commandMb(greyJpeg(7100, 7100, { isProgressive: true })),
      1000,
    ),
    row('Command: PNG at the limit', await commandMb(deepPng(7100, 7100)), 600),
    row('Command: PNG that unpacks to 1 GB', await commandMb(bomb), 200),
    row(
      'Page: PNG at the limit',
      await pageMb('Image', (page) => choose(page, 'Choose File', largest)),
      900,
    ),
    row('Page: a theme with four of those', await pageMb('Theme', theme), 1500),
  ];
}
