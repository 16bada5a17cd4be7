import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { expect, test } from '../support/e2e/test';
import { pad } from '../support/mock-upstream';

test('a forgotten keyboard stays away until it is authorized again @webhid-only', async ({
  app,
  page,
}) => {
  const [first, second] = [1, 2].map((n) => new VirtualKeyboard({ definition: pad(n) }));
  await app.open([first!, second!]);
  await expect(app.key('0,0')).toBeVisible();
  await app.button('Keyboard: Pad 1').press('Enter');
  await app.screenshot('forget-menu');
  await page.getByRole('menuitem', { name: 'Forget this keyboard' }).dblclick();
  await expect(page.getByText('This site can no longer use Pad 1.')).toBeVisible();
  const asked = first!.requests.length;

  await page.reload();
  await expect(app.key('0,0')).toBeVisible();
  await app.button('Keyboard: Pad 2').press('Enter');
  await expect(page.getByRole('menuitemradio')).toHaveCount(1);
  await page.getByRole('menuitem', { name: 'Forget this keyboard' }).press('Enter');
  await expect(app.button('Authorize device')).toBeVisible();
  expect(first!.requests).toHaveLength(asked);

  await app.button('Authorize device').press('Enter');
  await app.key('0,0').click();
  await app.keycode('KC_Z').click();
  await expect.poll(() => first!.keycodeAt(0, 0, 0)).toBe(0x1d);
});

test.describe('on Windows', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/150.0.0.0' });

  test('a failed open points to another program, not to udev @webhid-only', async ({
    app,
    page,
  }) => {
    const keyboard = new VirtualKeyboard({ definition: pad(1) });
    keyboard.faults.openProblem = 'no-permission';
    await app.open(keyboard);
    await expect(page.getByText('may be in use by another program')).toBeVisible();
    await expect(page.getByText('Security software')).toBeVisible();
    await expect(page.getByText(/No permission|udev|Input Monitoring/)).toHaveCount(0);
    await app.screenshot('open-refused');
    keyboard.faults.clear();
    await expect(app.key('0,0')).toBeVisible();
  });
});
