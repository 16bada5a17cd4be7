import { join } from 'node:path';
import type { DeviceConfig } from '../../protocol/formats/device-config';
import type { App } from '../support/e2e/app';
import { choose, drop, folderOf, keyboardWith, save } from '../support/e2e/media';
import { expect, test } from '../support/e2e/test';
import { fixture, GIF, gifOf, turnedJpeg } from '../support/media';

const [WIDTH, HEIGHT] = [64, 32];
const SIZE = { owidth: WIDTH, oheight: HEIGHT };
const CONFIG: DeviceConfig = {
  cdc: true,
  screen: {
    maxFgFileCount: 1,
    maxOutputSize: 30_000,
    fileTypes: [
      { ...SIZE, label: 'Custom animation', type: 'video', format: 'ANIM' },
      { ...SIZE, label: 'Theme animation', type: 'video', format: 'ANIT' },
      { ...SIZE, label: 'Custom image', type: 'image', format: 'ABKG', orientations: [0, 1] },
      { ...SIZE, label: 'Custom slides', type: 'slider', format: 'ANPS' },
    ],
  },
};

const wordsOf = (file: Buffer, offset: number, count: number) =>
  Array.from({ length: count }, (_, at) => file.readUInt16LE(offset + 2 * at));

/** The colour at one place in each frame, as the letters of its bright channels. */
function colorsAt(file: Buffer, x: number, y: number) {
  return Array.from({ length: file.readUInt16LE(18) }, (_, frame) => {
    const pixel = file.readUInt16LE(file.readUInt16LE(6) + 2 * ((frame * HEIGHT + y) * WIDTH + x));
    return [...'rgb'].filter((_, at) => pixel & [0x8000, 0x400, 0x10][at]!).join('') || '-';
  }).join(' ');
}

const pick = (app: App, name: string, label: string) =>
  app.page.getByRole('combobox', { name, exact: true }).selectOption({ label });

async function chooseFile(app: App, name: string, bytes: Uint8Array, button = 'Choose File') {
  await choose(app, button, { [name]: bytes });
  await expect(app.page.getByText(name, { exact: true })).toBeVisible();
}

test('clips and pictures reach the screen as they are previewed @firefox-only @webhid-only', async ({
  app,
  page,
}) => {
  const keyboard = keyboardWith(CONFIG);
  await app.open(keyboard);
  await app.tab('Screen').click();
  await choose(app, 'Choose File', { 'old.mp4': fixture('old-codec.mp4') });
  await expect(page.getByText(/old.mp4 uses the video codec .* cannot decode/)).toBeVisible();
  await expect(app.button('Save')).toBeDisabled();
  await chooseFile(app, 'renamed.gif', fixture('colors.mp4'));
  let file = await save(app, keyboard, 'screen');
  expect(colorsAt(file, 9, 9)).toBe('r r g g b b');
  expect(wordsOf(file, 20, 6)).toEqual(Array(6).fill(100));

  const clip = gifOf(WIDTH, HEIGHT, [
    { color: GIF.red, delayMs: 50 },
    { color: GIF.green, delayMs: 200, disposal: 3, box: [0, 0, 16, 16] },
    { color: GIF.blue, delayMs: 0, disposal: 2, box: [32, 0, 16, 16] },
    { color: GIF.clear, delayMs: 30 },
  ]);
  await chooseFile(app, 'patches.gif', clip);
  const saved = page.getByText(app.t('transfers:save.completed'));
  await expect(saved).toHaveCount(0);
  await pick(app, 'Export type', 'Theme animation');
  file = await save(app, keyboard, 'screen');
  expect([file.toString('latin1', 0, 4), ...wordsOf(file, 20, 4)]).toEqual([
    'ANIT',
    50,
    200,
    100,
    30,
  ]);
  expect([colorsAt(file, 8, 8), colorsAt(file, 40, 8)]).toEqual(['r g r r', 'r r b -']);

  await app.tab('Image').click();
  await expect(saved).toHaveCount(0);
  await chooseFile(app, 'photo.jpg', turnedJpeg(fixture('halves.jpg')));
  await expect(page.getByText('photo.jpg 32 × 64')).toBeVisible();
  file = await save(app, keyboard, 'screen');
  expect([colorsAt(file, 60, 2), colorsAt(file, 2, 29)]).toEqual(['r', 'b']);
  const previewed = await page
    .getByRole('img', { name: 'Screen preview' })
    .locator('canvas')
    .last()
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return [...new Uint32Array(data.buffer)].map(
        (abgr) => ((abgr & 0xf8) << 8) | ((abgr >> 5) & 0x7e0) | ((abgr >> 19) & 0x1f),
      );
    });
  expect(previewed).toEqual(wordsOf(file, 20, WIDTH * HEIGHT));
});

test('crop, orientation, slides and a theme', async ({ app, page }) => {
  const keyboard = keyboardWith(CONFIG);
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(keyboard);
  await app.tab('Screen').click();
  await app.screenshot('screen-empty');
  await app.tab('Image').click();
  const picture = join(folderOf({ 'halves.bmp': fixture('halves.bmp') }), 'halves.bmp');
  await drop(page.getByText('or drop one here'), picture);
  await expect(page.getByText('halves.bmp 64 × 32')).toBeVisible();
  await pick(app, 'Orientation', '90°');
  const crop = page.getByRole('application', { name: 'Crop box' });
  await crop.press('Shift+ArrowLeft');
  await crop.hover();
  await page.mouse.down();
  await page.mouse.move(1000, 599);
  await page.mouse.up();
  await expect(crop).toHaveText('15 × 31 at 49, 1');
  let file = await save(app, keyboard, 'screen');
  expect([colorsAt(file, 2, 2), colorsAt(file, 60, 29), file.readUInt16LE(16)]).toEqual([
    'b',
    'b',
    1,
  ]);
  await app.screenshot('screen-image');

  await app.tab('Slideshow (Slider)').click();
  const slides = page.getByRole('list', { name: 'Slides' });
  const png = fixture('halves.png');
  await drop(page.getByText('or drop it here'), folderOf({ 'b.png': png, 'a.png': png }));
  await expect(slides.getByRole('listitem')).toHaveText(['a.png', 'b.png']);
  await drop(slides, folderOf({}));
  await expect(page.getByText('The folder holds no files.')).toBeVisible();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    app.button('Import Folder').click(),
  ]);
  await chooser.setFiles(folderOf({ '11.png': png, '3.png': png, 'Thumbs.db': 'x' }));
  await expect(slides.getByRole('listitem')).toHaveText(['3.png', '11.png']);
  await choose(app, 'Choose Images', {
    '10.png': png,
    '2.jpg': turnedJpeg(fixture('halves.jpg')),
    'cut.jpg': fixture('halves.jpg').subarray(0, -9),
  });
  await expect(page.getByText('cut.jpg is cut off')).toBeVisible();
  await pick(app, 'Interval', '15 S');
  await pick(app, 'Transition', 'Left to right');
  file = await save(app, keyboard, 'screen');
  expect([colorsAt(file, 60, 2), ...wordsOf(file, 20, 2)]).toEqual(['r b', 15, 4]);
  await app.screenshot('screen-slider');

  await app.tab('Theme').click();
  const red = (count: number) => gifOf(WIDTH, HEIGHT, Array(count).fill({ color: GIF.red }));
  await chooseFile(app, 'long.gif', red(8), 'Import Background');
  await expect(page.getByText('32,804 / 30,000 bytes')).toHaveAttribute('data-over', 'true');
  await expect(app.button('Save')).toBeDisabled();
  await chooseFile(app, 'short.gif', red(4), 'Import Background');
  await chooseFile(
    app,
    'dot.gif',
    gifOf(8, 8, [{ color: GIF.green }, { color: GIF.blue }]),
    'Import Foreground',
  );
  await expect(app.button('Import Foreground (1/1)')).toBeDisabled();
  file = await save(app, keyboard, 'screen');
  expect([colorsAt(file, 32, 16), colorsAt(file, 2, 2)]).toEqual(['g b g b', 'r r r r']);
  const opacity = page.getByRole('slider', { name: 'Opacity' });
  await opacity.fill('25');
  file = await save(app, keyboard, 'screen');
  // Three parts of the red background and one of the green item.
  const mixed = file.readUInt16LE(file.readUInt16LE(6) + 2 * (16 * WIDTH + 32));
  expect([mixed >> 11, (mixed >> 5) & 0x3f]).toEqual([
    expect.closeTo(23.5, -0.2),
    expect.closeTo(15.5, -0.2),
  ]);
  await app.screenshot('screen-opacity');
  await opacity.press('End');
  await pick(app, 'Animation', 'Fade (Anim B)');
  expect(colorsAt(await save(app, keyboard, 'screen'), 32, 16)).toMatch(/^g \S+ r \S+$/);
  await app.screenshot('screen-theme');
  await app.button('Remove').click();
  await expect(app.button('Import Foreground (0/1)')).toBeEnabled();
  await chooseFile(app, 'still.png', png, 'Import Foreground');
  file = await save(app, keyboard, 'screen');
  expect([colorsAt(file, 36, 16), colorsAt(file, 62, 2)]).toEqual(['b b b b', 'r r r r']);
});
