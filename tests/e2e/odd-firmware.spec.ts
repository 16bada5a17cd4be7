import { expect, test } from '../support/e2e/test';
import { filledPad } from '../support/odd-firmware';

test('keys are remapped on firmware that lacks requests, and what is off says why @webhid', async ({
  app,
  page,
}) => {
  const quirks = {
    requests: { '04': 'evision', '05': 'echoed', '0e': 'echoed' },
    unasked: ['a3 02'],
  } as const;
  const keyboard = filledPad('first', { quirks });
  await app.open(keyboard);
  await expect(page.getByText('This keyboard does not report its macros')).toBeVisible();
  await expect(app.tab('Macros')).toHaveCount(0);
  await app.key('0,1').click();
  await app.keycode('KC_Z').click();
  await expect.poll(() => keyboard.keycodeAt(0, 0, 1)).toBe(0x1d);
  await app.tab('History').click();
  await expect(page.getByRole('radio', { name: /Partly read/ }).first()).toBeVisible();
  await expect(page.getByText(/When this snapshot was taken.*its macros/)).toBeVisible();
  await app.screenshot('odd-firmware');
});
