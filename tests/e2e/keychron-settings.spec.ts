import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

test("a Keychron's settings and key colours are edited by keyboard alone @webhid", async ({
  app,
  page,
}) => {
  const keyboard = createDemo('keychron');
  const { settings, colors } = keyboard.keychron!;
  const saved = (name: 'sleep' | 'debounce' | 'snapClick' | 'reportRate') => () => [
    ...settings![name].saved.subarray(0, 4),
  ];
  async function type(name: string, text: string) {
    await page.getByRole('spinbutton', { name }).fill(text);
    await page.keyboard.press('Enter');
  }
  await app.open(keyboard);
  await app.tab('Keyboard settings').press('Enter');
  await type('Sleep after', '59');
  await expect(page.getByRole('alert')).toContainText('60');
  await type('Sleep after', '900');
  await expect.poll(saved('sleep')).toEqual([0x58, 2, 0x84, 3]);
  await app.screenshot('keychron-sleep');

  await app.tab('Debounce').press('Enter');
  await type('Debounce time', '8');
  await page.getByRole('combobox', { name: 'Debounce method' }).press('ArrowDown');
  await expect.poll(saved('debounce')).toEqual([5, 8]);
  await app.screenshot('keychron-debounce');

  await app.tab('Report rate').press('Enter');
  keyboard.keychron!.changeRateByKeys(3);
  await expect(page.getByRole('combobox').locator(':checked')).toHaveText('1000 Hz');

  await page.setViewportSize({ width: 720, height: 600 });
  await app.tab('Snap click').press('Enter');
  await expect(page.getByText('Some games ban snap click')).toBeVisible();
  await app.button('Add').press('Enter');
  const pair = page.getByRole('group', { name: 'Pair 1' });
  await pair.getByRole('combobox', { name: 'While both are down' }).press('ArrowDown');
  await expect.poll(saved('snapClick')).toEqual([3, 4, 7, 0]);
  await app.expectAccessible();
  await app.screenshot('keychron-snap-click');
  await app.button('Remove').press('Enter');
  await expect.poll(saved('snapClick')).toEqual([0, 0, 0, 0]);

  await page.setViewportSize({ width: 1280, height: 800 });
  await app.tab('Key colors').press('Enter');
  await expect(page.getByText('Painting switches to it')).toBeVisible();
  await app.key('2,2').press('Enter');
  await expect.poll(() => colors!.colorAt(2, 2, 'saved')).toEqual([0, 255, 255]);
  expect(keyboard.customValue([3, 2], 'saved')).toEqual([23]);
  await app.screenshot('keychron-colors');
  await page.keyboard.press('Control+z');
  await expect.poll(() => colors!.colorAt(2, 2, 'saved')).toEqual([0x2b, 255, 255]);
  expect(keyboard.keychron!.forbidden).toEqual([]);
});
