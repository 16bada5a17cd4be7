import type { Locator } from '@playwright/test';
import { createDemo } from '../../protocol/virtual/demos';
import { presetSettings, watchDrawCalls } from '../support/drawing';
import { expect, test } from '../support/e2e/test';

const [KC_A, KC_Q, KC_E] = [0x04, 0x14, 0x08];

/** How far, in any channel, what WebGL drew under a key's legend is from the key's own colour. */
function colorError(key: Locator) {
  return key.evaluate((button) => {
    const canvas = document.querySelector('canvas')!;
    const picture = canvas.getBoundingClientRect();
    const legend = button.lastElementChild!.getBoundingClientRect();
    const x = ((legend.x + legend.width / 2 - picture.x) / picture.width) * canvas.width;
    const y = ((legend.y + legend.height / 2 - picture.y) / picture.height) * canvas.height;
    const probe = document.createElement('canvas').getContext('2d')!;
    probe.drawImage(canvas, x, y, 1, 1, 0, 0, 1, 1);
    probe.fillStyle = button.style.getPropertyValue('--cap');
    probe.fillRect(1, 0, 1, 1);
    const { data } = probe.getImageData(0, 0, 2, 1);
    return Math.max(...[0, 1, 2].map((at) => Math.abs(data[at]! - data[at + 4]!)));
  });
}

const expectOnItsCap = (key: Locator) => expect.poll(() => colorError(key)).toBeLessThan(16);

test('3D loads when chosen, and its keys are remapped by arrow keys and by dragging', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('seventy-five');
  const row = () => [1, 2, 3].map((col) => keyboard.keycodeAt(0, 2, col));
  const drawCalls = await watchDrawCalls(page);
  const loaded: string[] = [];
  page.on('request', (request) => request.url().includes('Keyboard3D') && loaded.push('3D'));
  await presetSettings(page, { themeName: 'HARBOUR' });
  await app.open(keyboard);
  await expect(app.key('2,1')).toBeVisible();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('combobox', { name: 'Render Mode' }).selectOption('3D');
  expect(loaded).toEqual([]);
  await page.getByRole('link', { name: 'Configure' }).click();
  for (const position of ['0,0', '2,1', '5,0', '5,15']) await expectOnItsCap(app.key(position));
  expect(loaded).not.toEqual([]);

  await app.key('2,1').press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(app.key('2,2')).toHaveAccessibleName(/Row 2, column 2: .*\(KC_W\)/);
  await app.keycode('KC_A').click();
  await expect.poll(row).toEqual([KC_Q, KC_A, KC_E]);

  await app.key('2,1').hover();
  await page.mouse.down();
  await app.key('2,3').hover();
  await expect(page.getByText('Q ⇄ E')).toBeVisible();
  await page.mouse.up();
  await expect.poll(row).toEqual([KC_E, KC_A, KC_Q]);
  expect(new Set(await drawCalls())).toEqual(new Set([3]));
});

test('a lost context gives 2D with the selection kept, and 3D comes back', async ({
  app,
  page,
}) => {
  await presetSettings(page, { renderMode: '3D', themeName: 'MATCHA' });
  await app.open(createDemo('macropad'));
  await app.key('1,1').click();
  await expectOnItsCap(app.key('1,0'));
  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
  });
  await expect(page.getByText('Shown in 2D: the browser took')).toBeVisible();
  await expect(page.locator('canvas')).toHaveCount(0);
  await expect(app.key('1,1')).toHaveAttribute('aria-pressed', 'true');
  await app.screenshot('lost-context');
  await app.button('Try 3D again').click();
  await expectOnItsCap(app.key('1,0'));
});

test('a painted cap takes the colour that the keyboard stores', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  await presetSettings(page, { renderMode: '3D' });
  await app.open(keyboard);
  await app.tab('Lighting').first().click();
  await expectOnItsCap(app.key('0,1'));
  await app.screenshot('glow');
  await app.tab('Per-Key RGB').click();
  await app.button('#ff0000').click();
  await app.key('0,1').click();
  await expect.poll(() => keyboard.customValue([0, 1, 1, 1], 'saved')).toEqual([0, 255]);
  await app.button('#ff0000').hover();
  await expect(app.key('0,1')).toHaveCSS('--cap', '#ff0000');
  await expectOnItsCap(app.key('0,1'));
});

test('3D that cannot be loaded gives 2D, and says why', async ({ app, page }) => {
  await presetSettings(page, { renderMode: '3D' });
  await page.route('**/Keyboard3D*.js', (route) => route.abort());
  await app.open(createDemo('macropad'));
  await expect(page.getByText('Shown in 2D: the 3D view could not start')).toBeVisible();
  await expect(app.key('1,1')).toBeVisible();
});

test('the picture slides to the tester, where a held key sinks and changes colour', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await presetSettings(page, { renderMode: '3D' });
  await app.open(createDemo('macropad'));
  await expectOnItsCap(app.key('1,0'));
  const slides = await page.evaluateHandle(() => {
    const seen: string[] = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
      const { duration } = options as KeyframeAnimationOptions;
      if (getComputedStyle(this).position === 'fixed' && this.clientHeight < 100) seen.push('flat');
      seen.push(`${(frames as PropertyIndexedKeyframes).translate} in ${duration} ms`);
      return animate.call(this, frames, options);
    };
    return seen;
  });
  const entries = () => slides.evaluate((seen) => seen.join('; '));
  const leftwards = '100vw,0 in 250 ms; 0,-100vw in 250 ms';

  await page.getByRole('link', { name: 'Key Tester' }).click();
  await expect.poll(entries).toBe(leftwards);
  await expect(page.locator('canvas')).toHaveCount(1);
  const key = page.getByRole('button', { name: /: Q \(/ });
  await expectOnItsCap(key);
  await page.keyboard.down('KeyQ');
  await expect(key).toHaveAttribute('data-down');
  await expect(key.locator('..')).toHaveCSS('--lift', '0.09em');
  await expectOnItsCap(key);
  await page.keyboard.up('KeyQ');
  await expect(key.locator('..')).toHaveCSS('--lift', '0em');

  await page.getByRole('link', { name: 'Configure' }).click();
  await expect.poll(entries).toBe(`${leftwards}; -100vw,0 in 250 ms; 0,100vw in 250 ms`);
});

test('without WebGL the picture is 2D, and says so @firefox-only', async ({ app, page }) => {
  await presetSettings(page, { renderMode: '3D' });
  await app.open(createDemo('macropad'));
  const note = page.getByText('Shown in 2D: this browser has no WebGL 2.');
  await expect(note).toBeVisible();
  await expect(app.key('1,1')).toBeVisible();
  await app.button('Keep 2D').click();
  await expect(note).toBeHidden();
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('combobox', { name: 'Render Mode' })).toHaveText('2D');
});
