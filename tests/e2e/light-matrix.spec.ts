import type { Locator } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { App } from '../support/e2e/app';
import { choose, keyboardWith, save } from '../support/e2e/media';
import { expect, test } from '../support/e2e/test';
import { fixture, GIF, gifOf } from '../support/media';

const MATRIX = { rows: 7, cols: 7, cdc: true, importEnable: true, maxFrame: 3 };
const [OFF, RED, GREEN, BLUE] = ['0, 0, 0', '255, 0, 0', '0, 255, 0', '0, 0, 255'];

const light = (app: App, place: string) => app.page.locator(`[data-light="${place}"]`);
const expectLight = (app: App, place: string, color: string) =>
  expect(light(app, place)).toHaveCSS('color', `rgb(${color})`);

test('a drawing is painted, reordered, kept over a reload and saved @webhid-only', async ({
  app,
  page,
}) => {
  const keyboard = keyboardWith({ matrixLighting: MATRIX });
  const position = page.getByRole('status', { name: 'Current frame' });
  await app.open(keyboard);
  await app.tab('Matrix Lighting').click();
  const widthOf = async (target: Locator) => (await target.boundingBox())?.width;
  const grid = page.getByRole('application');
  await expect.poll(() => widthOf(grid)).toBe(7 * 20);
  expect(await widthOf(app.button('Frame 1').locator('canvas'))).toBe(7 * 10);
  await light(app, '0,0').hover();
  await page.mouse.down();
  await light(app, '0,2').hover();
  await page.mouse.up();
  await page.keyboard.press('Control+z');
  await expectLight(app, '0,0', OFF);
  await page.keyboard.press('Control+y');
  await app.button('2×').click();
  await app.button('Frame 1').click();
  await page.keyboard.press('ArrowRight');
  await expectLight(app, '0,3', RED);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowUp');
  await expectLight(app, '6,1', RED);

  await app.button('#0000ff').click();
  await app.button('Add').click();
  await app.tabTo(page.getByRole('application'), 'Shift+Tab');
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Space');
  await expectLight(app, '0,1', BLUE);
  await app.button('Copy').click();
  await expect(app.button('Add')).toBeDisabled();
  await app.screenshot('lights');
  await app.button('Delete').click();

  await app.button('Frame 2').hover();
  await page.mouse.down();
  const first = (await app.button('Frame 1').boundingBox())!;
  await page.mouse.move(first.x + 30, first.y + 30, { steps: 4 });
  await expect(page.getByText('At position 1')).toBeAttached();
  await page.mouse.up();
  await expect(position).toHaveText('1/2');

  await page.reload();
  await app.tab('Matrix Lighting').click();
  await expect.poll(() => widthOf(grid)).toBe(7 * 40);
  await light(app, '0,1').click({ button: 'right' });
  await expect(app.button('#0000ff')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('combobox', { name: 'FPS' }).selectOption({ label: '20' });
  await app.button('Play').click();
  await expect(app.button('Reset')).toBeDisabled();
  await page.waitForFunction(
    (shown) => shown?.textContent === '2/2',
    await position.elementHandle(),
  );
  await app.button('Stop').click();

  const hsv = Buffer.alloc(2 * 49 * 3);
  hsv.set([170, 255, 255], 3);
  hsv.set([0, 255, 255, 0, 255, 255, 0, 255, 255], (49 + 42) * 3);
  expect(await save(app, keyboard, 'lights')).toEqual(hsv);
  expect(keyboard.transfers.received.lights).toMatchObject({ frames: 2, fps: 20 });
});

test('two tabs edit one drawing, and "Saved" stays only beside what was sent', async ({
  app,
  page,
}) => {
  const keyboard = keyboardWith({ matrixLighting: { ...MATRIX, maxFrame: 9 } });
  const saved = page.getByText(app.t('transfers:save.completed'));
  await app.open(keyboard);
  await app.tab('Matrix Lighting').click();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole('tab', { name: 'Matrix Lighting' }).click();
  await expect(other.getByRole('status', { name: 'Current frame' })).toHaveText('1/1');
  for (let added = 0; added < 3; added++) await app.button('Add').click();
  await expect(other.getByRole('status', { name: 'Current frame' })).toHaveText('1/4');

  await save(app, keyboard, 'lights');
  await app.button('Frame 1').click();
  await expect(saved).toBeVisible();
  await other.locator('[data-light="0,0"]').click();
  await expectLight(app, '0,0', RED);
  await expect(saved).toHaveCount(0);
  await page.reload();
  await app.tab('Matrix Lighting').click();
  await expect(page.getByRole('status', { name: 'Current frame' })).toHaveText('1/4');
  await expectLight(app, '0,0', RED);
  await expect(saved).toHaveCount(0);
});

test('files come in, go out and are shared', async ({ app, page }) => {
  const posts: Buffer[] = [];
  const mock = createServer(async (request, reply) => {
    posts.push(await buffer(request));
    reply.setHeader('access-control-allow-origin', '*');
    reply.end(posts.length === 1 ? '{"error":"closed today"}' : '{}');
  }).listen(0, '127.0.0.1');
  page.on('close', () => mock.close().closeAllConnections());
  await once(mock, 'listening');
  const shareApi = `http://127.0.0.1:${(mock.address() as AddressInfo).port}/share`;
  await page.setViewportSize({ width: 1024, height: 600 });
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'userAgent', { value: 'Macintosh' }),
  );
  await app.open(keyboardWith({ cdcMacIssue: true, matrixLighting: { ...MATRIX, shareApi } }));
  await app.tab('Matrix Lighting').click();
  await expect(page.getByText(app.t('media-save:MATRIX_LED_MAC_NOTSUPPORT'))).toBeVisible();
  await expect(app.button('Save')).toBeDisabled();

  const clip = gifOf(14, 14, [{ color: GIF.green }, { color: GIF.blue, delayMs: 300 }]);
  await choose(app, 'Import Video', { 'clip.gif': clip });
  await expect(page.getByText('The keyboard takes 3 frames')).toBeVisible();
  await expectLight(app, '3,3', GREEN);
  await app.button('Frame 1').press('Space');
  await expect(page.getByText('At position 1')).toBeAttached();
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText('At position 3')).toBeAttached({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press('Space');
  await expect(app.button('Frame 3')).toHaveAttribute('aria-current', 'true');
  await expectLight(app, '3,3', GREEN);
  await choose(app, 'Import Image', { 'halves.png': fixture('halves.png') });
  await expectLight(app, '0,0', RED);
  await expectLight(app, '6,6', BLUE);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Download File').click(),
  ]);
  const file = readFileSync(await download.path());
  expect(download.suggestedFilename()).toBe('via_lighting_7_7.tabml');
  expect([...file.subarray(5, 9), ...file.subarray(32, 35)]).toEqual([3, 10, 7, 7, 0, 0, 255]);
  await choose(app, 'Import File', { 'cut.tabml': file.subarray(0, 99) });
  await expect(page.getByText('Could not load file: invalid data. cut.tabml is cut')).toBeVisible();
  await expectLight(app, '0,0', RED);
  await app.screenshot('lights-small');
  await app.button('Delete All').click();
  await choose(app, 'Import File', { 'whole.txt': file });
  await expectLight(app, '0,0', BLUE);

  await app.button('Share').click();
  await expect(page.getByText(/Sharing failed.*closed today/)).toBeVisible();
  await app.button('Share').click();
  await expect(page.getByText('Sharing success')).toBeVisible();
  expect([posts[1]!.includes('name="file"'), posts[1]!.includes(file)]).toEqual([true, true]);
});
