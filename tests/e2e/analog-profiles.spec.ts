import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

test('the analog profiles of a Keychron @webhid', async ({ app, page }) => {
  const keyboard = createDemo('keychron');
  const analog = keyboard.keychron!.analog!;
  const saved = (profile: number) => analog.profile(profile, 'saved');
  const [W, E, A, D] = [32, 33, 46, 48];
  const point = page.getByRole('spinbutton', { name: 'Actuation point' });
  const slider = page.getByRole('slider', { name: 'Actuation point' });
  const open = (name: string) => app.tab(name).press('Enter');
  await app.open(keyboard);
  await open('Actuation');
  await app.button('Got it').press('Enter');

  await point.fill('1,5');
  await point.press('Enter');
  await expect.poll(() => analog.behaviorOf(3, 4).point).toBe(15);
  await expect(page.getByRole('slider')).toHaveCount(1);
  await expect(app.tab('Presets')).toHaveCount(0);
  await app.screenshotBothSizes('analog-global');

  await expect(app.key('2,2')).toHaveAccessibleName(/Actuation point 1\.5/);
  await app.button('WASD').press('Enter');
  await point.fill('1.25');
  await point.press('Enter');
  await expect(page.getByRole('alert')).toContainText('1.25');
  await slider.press('ArrowLeft');
  await expect.poll(() => saved(0).record(W).point).toBe(14);
  await expect(app.key('2,2')).toHaveAccessibleName(/Actuation point 1\.4, its own value$/);
  const size = page.viewportSize()!;
  await page.setViewportSize({ width: 720, height: 600 });
  const track = (await page.locator('.MuiSlider-rail').boundingBox())!;
  expect(track.width).toBeGreaterThan(200);
  await page.setViewportSize(size);
  keyboard.keychron!.travel(3, 3, 25);
  await expect(page.locator('[data-gauge="3,3"]')).toHaveAttribute('data-travel', '2.5');
  await app.screenshotBothSizes('analog-ap');
  await app.button('Use global values').press('Enter');
  await expect.poll(() => saved(0).record(W).point).toBe(0);

  // A key of the keyboard chooses another profile.
  analog.select(1);
  await expect(page.getByRole('combobox', { name: 'Analog profile' })).toHaveValue('1');
  await open('Rapid trigger (RT)');
  await page.getByRole('slider', { name: 'Press travel' }).press('ArrowLeft');
  await expect.poll(() => saved(1).record(A)).toMatchObject({ press: 3, release: 3 });
  await app.screenshotBothSizes('analog-rt');

  await open('Opposite keys (SOCD)');
  await expect(page.getByText('Some games ban SOCD')).toBeVisible();
  await app.button('A + D').press('Enter');
  await app.button('Pair A and D').press('Enter');
  await page.getByRole('combobox', { name: 'While both are down' }).selectOption('D always wins');
  await expect.poll(() => saved(1).socd(0)).toEqual({ first: A, second: D, type: 5 });
  await app.screenshotBothSizes('analog-pairs');
  await app.expectAccessible();

  await open('Toggle keys');
  await app.button('None').press('Enter');
  await app.key('2,3').press('Enter');
  await page.getByRole('checkbox', { name: 'Toggle key' }).press('Space');
  await expect.poll(() => saved(1).record(E).kind).toBe(5);
  await app.screenshotBothSizes('analog-toggle');

  await open('Dynamic keystroke (DKS)');
  await expect(page.getByText('This is a toggle key.')).toBeVisible();
  await page.getByRole('button', { name: 'Action 1, Bottom out:' }).press('Enter');
  await expect.poll(() => saved(1).dks(0).actions[0]).toBe(0x0200);
  await app.screenshotBothSizes('analog-dks');

  await open('Analog profiles');
  await page.getByRole('textbox', { name: 'Name of analog profile 3' }).fill('Racing');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Analog profile 3' }).press('Space');
  await expect.poll(() => [saved(2).name(), analog.activeProfile]).toEqual(['Racing', 2]);
  await app.screenshotBothSizes('analog-profiles');
  await page.keyboard.press('Control+z');
  await expect.poll(() => analog.activeProfile).toBe(1);
  expect(keyboard.keychron!.forbidden).toEqual([]);
});
