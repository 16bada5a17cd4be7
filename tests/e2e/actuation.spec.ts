import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

test('after the self-check, AP, RT and DKS reach the keyboard', async ({ app, page }) => {
  const keyboard = createDemo('analog');
  const read =
    (length: number, ...request: number[]) =>
    () => [...keyboard.answer(Uint8Array.of(0xd0, ...request)).subarray(4, 4 + length)];
  const W = 16;
  await app.open(keyboard);
  await app.tab('Actuation').click();
  await expect(app.button('Start self-check')).toBeVisible();
  await expect(app.tab('RT')).toHaveCount(0);
  await app.button('Start self-check').click();
  await expect(app.tab('RT')).toBeVisible();
  await app.key('1,2').click();
  const point = page.getByRole('spinbutton', { name: 'Actuation point' });
  await point.fill('1.2');
  await point.press('Enter');
  await expect.poll(read(2, 170, W, 1)).toEqual([0, 120]);
  await expect(app.key('1,2')).toHaveAccessibleName(/1\.20$/);
  await app.button('WASD').click();
  await expect(point).toHaveValue('');
  await app.screenshot('actuation-ap');

  await app.tab('RT').click();
  await page.getByRole('checkbox', { name: 'Rapid trigger' }).click();
  await page.getByRole('slider', { name: 'Press travel' }).press('ArrowRight');
  await expect.poll(read(6, 194, W, 1)).toEqual([1, 0, 0, 25, 0, 55]);
  await expect(page.getByRole('meter')).not.toHaveText('0.00 mm');
  await app.button('Pause').click();
  await app.expectAccessible();
  await app.screenshot('actuation-rt');

  await app.tab('DKS').click();
  await app.key('1,3').click();
  await page.getByRole('button', { name: 'Action 1, Press:' }).press('Enter');
  await expect.poll(read(14, 210, 0, 0)).toEqual([0, 1, 3, 0, 70, 1, 94, 1, 94, 0, 70, 0, 0, 64]);
  await app.expectAccessible();
  await app.screenshot('actuation-dks');
  await app.button('Clear').click();
  await expect(page.getByText('0 used, 16 free')).toBeVisible();
});
