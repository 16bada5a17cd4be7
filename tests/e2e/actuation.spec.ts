import { createDemo } from '../../protocol/virtual/demos';
import { presetSettings, watchDrawCalls } from '../support/drawing';
import { expect, test } from '../support/e2e/test';

test('after the self-check, AP, RT and DKS reach the keyboard @webhid-only', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('analog');
  const read =
    (length: number, ...request: number[]) =>
    () => [...keyboard.answer(Uint8Array.of(0xd0, ...request)).subarray(4, 4 + length)];
  const W = 16;
  await app.open(keyboard);
  await app.tab('Actuation').click();
  await expect(app.button('Start self-check')).toBeVisible();
  await expect(app.tab('Rapid trigger (RT)')).toHaveCount(0);
  await app.button('Start self-check').click();
  await expect(app.tab('Rapid trigger (RT)')).toBeVisible();
  await app.key('1,2').click();
  const point = page.getByRole('spinbutton', { name: 'Actuation point' });
  await point.fill('1.2');
  await point.press('Enter');
  await expect.poll(read(2, 170, W, 1)).toEqual([0, 120]);
  await page.getByRole('spinbutton', { name: 'Bottom dead zone' }).fill('0.35');
  await page.keyboard.press('Enter');
  await expect(app.key('1,2')).toHaveAccessibleName(/Bottom dead zone 0\.35, .* 1\.20$/);
  await expect(app.key('1,2').locator('span > span')).toHaveText(['W', '1.20', '.2/.35']);
  await app.button('WASD').click();
  await expect(point).toHaveValue('');
  await app.screenshot('actuation-ap');

  await app.tab('Rapid trigger (RT)').click();
  await page.getByRole('checkbox', { name: 'Rapid trigger' }).click();
  await page.getByRole('slider', { name: 'Press travel' }).press('ArrowRight');
  await expect.poll(read(6, 194, W, 1)).toEqual([1, 0, 0, 25, 0, 55]);
  await page.getByRole('checkbox', { name: 'Linked' }).click();
  await expect.poll(read(6, 194, W, 1)).toEqual([1, 0, 0, 25, 0, 25]);
  await expect(page.getByRole('checkbox', { name: 'Linked' })).toBeChecked();
  await page.getByRole('slider', { name: 'Release travel' }).press('ArrowRight');
  await expect.poll(read(6, 194, W, 1)).toEqual([1, 0, 0, 30, 0, 30]);
  await page.getByRole('checkbox', { name: 'Linked' }).click();
  await page.getByRole('slider', { name: 'Release travel' }).press('ArrowRight');
  await expect.poll(read(6, 194, W, 1)).toEqual([1, 0, 0, 30, 0, 35]);
  await expect(page.getByRole('meter')).not.toHaveText('0.00 mm');
  await app.button('Pause').click();
  await app.screenshot('actuation-rt');

  await app.tab('Dynamic keystroke (DKS)').click();
  await app.key('1,3').click();
  await page.getByRole('button', { name: 'Action 1, Press:' }).press('Enter');
  await expect.poll(read(14, 210, 0, 0)).toEqual([0, 1, 3, 0, 70, 1, 94, 1, 94, 0, 70, 0, 0, 64]);
  const dot = (name: string) => page.getByRole('button', { name: `Action ${name}` });
  const pointsOf = (action: number) => () => read(23, 210, 0, 0)()[10 + 3 * action];
  await dot('1, Press:').dragTo(dot('1, Lift:'));
  await expect.poll(pointsOf(1)).toBe(0b00_00_01_00);
  await dot('2, Press:').dragTo(dot('2, Lift:'));
  await expect.poll(pointsOf(2)).toBe(0b01_00_10_00);
  await page.keyboard.press('Shift+ArrowRight');
  await expect.poll(pointsOf(2)).toBe(0b01_00_00_10);
  await dot('2, Release: up').click();
  await expect.poll(pointsOf(2)).toBe(0b01_00_00_11);
  await page.getByRole('combobox', { name: 'Action 2' }).fill('KC_LSFT');
  await page.keyboard.press('Enter');
  await expect(app.key('1,3')).toHaveAccessibleName(/DKS, KC_LSFT$/);
  await page.keyboard.press('Tab');
  await app.screenshot('actuation-dks');
  await app.button('Clear').click();
  await expect(page.getByText('0 used, 16 free')).toBeVisible();
});

test('typed travels reach their keys, and a drag is one step of undo', async ({ app, page }) => {
  const keyboard = createDemo('analog');
  const pointOf = (key: number) => () => keyboard.answer(Uint8Array.of(0xd0, 170, key, 1))[5];
  const [W, E] = [16, 17];
  const field = (name: string) => page.getByRole('spinbutton', { name });
  const point = field('Actuation point');
  await app.open(keyboard);
  await app.tab('Actuation').click();
  await app.button('Start self-check').click();
  await expect(app.tab('Rapid trigger (RT)')).toBeVisible();
  await app.key('1,2').click();
  await point.fill('1.1');
  await app.key('1,3').click();
  await expect.poll(pointOf(W)).toBe(110);
  expect(pointOf(E)()).toBe(200);

  await point.fill('1.2.3');
  await app.key('1,3').click();
  await expect(page.getByRole('alert')).toContainText('"1.2.3" is not a number');
  await point.focus();
  await page.keyboard.type('0,2\n');
  await expect.poll(pointOf(W)).toBe(20);
  await expect(point).toHaveValue('0.20');
  await expect(page.getByText('is not a number')).toBeHidden();

  const slider = page.getByRole('slider', { name: 'Actuation point' });
  await slider.press('End');
  await expect(point).toHaveValue('3.80');
  await slider.press('Home');
  await expect(app.key('1,2')).toHaveAccessibleName(/ 0\.20$/);
  await page.clock.install();
  const thumb = (await slider.boundingBox())!;
  await page.mouse.move(thumb.x + thumb.width / 2, thumb.y + thumb.height / 2);
  await page.mouse.down();
  for (const distance of [30, 60, 90]) {
    await page.mouse.move(thumb.x + distance, thumb.y);
    await page.clock.runFor(500);
  }
  const dragged = Math.round(Number(await point.inputValue()) * 100);
  await page.mouse.up();
  await expect.poll(pointOf(W)).toBe(dragged);
  expect(dragged).toBeGreaterThan(50);
  await app.screenshot('actuation-typed');
  await page.keyboard.press('Control+z');
  await expect.poll(pointOf(W)).toBe(20);

  await app.tab('Dynamic keystroke (DKS)').click();
  await app.key('1,3').click();
  await field('Bottom out').fill('0,5');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('at least as deep as Press (0.7 mm)');
  await field('Bottom out').fill('２');
  await app.key('1,4').click();
  await app.key('1,3').click();
  await expect(field('Bottom out')).toHaveValue('2.00');
  await expect(page.getByText('0 used, 16 free')).toBeVisible();
  await app.screenshot('actuation-waiting');
  await page.getByRole('button', { name: 'Action 1, Press:' }).click();
  const entry = () => [...keyboard.answer(Uint8Array.of(0xd0, 210, 0, 0)).subarray(4, 11)];
  await expect.poll(entry).toEqual([0, 1, 3, 0, 70, 0, 200]);
  await page.keyboard.press('Control+z');
  await expect(page.getByText('0 used, 16 free')).toBeVisible();
  await expect(field('Bottom out')).toHaveValue('2.00');
  await app.button('Clear').click();
  await expect(field('Bottom out')).toHaveValue('3.50');

  await page.getByRole('combobox', { name: 'Action 2' }).fill('KC_WAT');
  await app.key('1,4').click();
  await expect(page.getByRole('alert')).toContainText('KC_WAT');
});

test('a dragged selection gets one debounced write a key, and presets keep it', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('analog');
  const t = (key: string, params = {}) => app.t(`actuation:${key}`, params);
  const points = () =>
    [15, 16, 17, 18].map((key) => keyboard.answer(Uint8Array.of(0xd0, 170, key, 1))[5]);
  const choose = async (name: string) => {
    await page.getByRole('button', { name: app.t('devices:badge', { name: '' }) }).click();
    await page.getByRole('menuitemradio', { name }).click();
  };
  await page.setViewportSize({ width: 1024, height: 600 });
  await page.clock.install();
  await app.open([keyboard, createDemo('split')], { language: 'ko' });
  await choose('Keywright Analog');
  await app.button(app.t('saving:offer.omit')).click();
  await app.tab(t('title')).click();
  await app.button(t('check.start')).press('Enter');
  await expect(app.tab(t('menu.rt'))).toBeVisible();

  await app.key('1,1').hover();
  await page.mouse.down();
  await app.key('1,3').hover();
  await page.mouse.up();
  await expect(page.getByText(t('selected', { keys: 3 }))).toBeVisible();
  await app.button(t('live.pause')).press('Enter');
  await app.screenshot('actuation-small');

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  keyboard.clearRequests();
  const slider = page.getByRole('slider', { name: t('ap') });
  for (let step = 0; step < 4; step++) await slider.press('ArrowLeft');
  await page.clock.resume();
  await expect.poll(points).toEqual([180, 180, 180, 200]);
  expect(keyboard.requests.filter(([id, sub]) => id === 0xd0 && sub === 171)).toHaveLength(3);

  await app.tab(t('menu.presets')).click();
  await page.getByRole('textbox', { name: t('preset.name') }).fill('게임');
  await page.keyboard.press('Enter');
  await expect(app.button(t('preset.apply'))).toBeVisible();
  await app.button(app.t('undo:next.undo', { what: app.t('undo:kind.actuation') })).click();
  await expect.poll(points).toEqual([200, 200, 200, 200]);
  await app.button(t('preset.apply')).press('Enter');
  await expect.poll(points).toEqual([180, 180, 180, 200]);
  const applied = page.getByText(t('preset.applied', { name: '게임' }));
  await expect(applied).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(applied).toBeHidden();

  const question = page.getByRole('dialog', { name: t('preset.confirmDelete', { name: '게임' }) });
  await app.button(t('preset.delete')).click();
  await question.getByRole('button', { name: app.t('common:cancel') }).click();
  await app.button(t('preset.delete')).click();
  await question.getByRole('button', { name: t('preset.delete') }).click();
  await expect(page.getByText(t('preset.none'))).toBeVisible();
  await expect(page.getByRole('textbox', { name: t('preset.name') })).toBeFocused();

  await choose('Keywright Split');
  await choose('Keywright Analog');
  await app.tab(t('title')).click();
  await expect(app.button(t('check.start'))).toBeVisible();
  await expect(app.tab(t('menu.rt'))).toHaveCount(0);
});

test('the 3D picture shows the values too', async ({ app, page }) => {
  const drawCalls = await watchDrawCalls(page);
  await presetSettings(page, { renderMode: '3D' });
  await app.open(createDemo('analog'));
  await app.tab('Actuation').click();
  await app.button('Start self-check').click();
  await expect.poll(drawCalls).not.toEqual([]);
  const legend = app.key('1,2').locator('span > span').filter({ visible: true });
  await expect(legend).toHaveText(['W', '2.00', '.2/.2']);
  await app.screenshot('actuation-3d');
  await app.tab('Rapid trigger (RT)').click();
  await app.key('1,2').click();
  await page.getByRole('checkbox', { name: 'Rapid trigger' }).click();
  await expect(legend).toHaveText(['W', '.2/.55']);
});
