import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';

test('a damaged file of another keyboard loads as far as it can @webhid', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  const { rows, cols, vendorId, productId } = keyboard.board;
  const layer = Array<string>(rows * cols).fill('KC_A');
  const odd = ['UC(0xE9)', 'LT(1,undefined)', 'UP(1,2)', 'CUSTOM(64)', 'A(ALGR(KC_E))', 'UM(3)'];
  layer.splice(2 * cols + 1, odd.length, ...odd);
  const file = { name: 'Six Pad', vendorProductId: vendorId * 65536 + productId, layers: [layer] };
  const buffer = Buffer.from(JSON.stringify({ ...file, macros: ['hi', 'café'] }));
  const kept = keyboard.keycodeAt(0, 2, 2);
  await app.open(keyboard);
  await app.tab('Save + Load').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'odd.json', mimeType: 'text/plain', buffer });

  await expect(page.getByRole('alert')).toHaveText([
    /saved for "Six Pad", and this keyboard is "Keywright 75"/,
    'Only a part of this layout can be loaded.',
  ]);
  await expect(page.getByText('Left out: Layer 0, key 2,2: "LT(1,undefined)"')).toBeVisible();
  await expect(app.key('2,1')).toContainText('é');
  await app.screenshot('partial-preview');
  await app.tabTo(app.button('Load anyway'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(['Successfully updated layout!']);
  await expect(page.getByText('Left out: Macro 1')).toBeVisible();
  const loaded = [1, 2, 3, 4, 5].map((col) => keyboard.keycodeAt(0, 2, col));
  expect(loaded).toEqual([0x80e9, kept, 0xc101, 0x7e40, 0x1408]);
  await app.screenshot('partial-loaded');
});
