import type { Page } from '@playwright/test';
import { toCatalogForm } from '../../protocol/definitions/catalog-form';
import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';
import { fixtureSource, virtualKeyboard } from '../support/hub-rig';

const pick = (page: Page, files: Record<string, string>) =>
  page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );

const skipWarning = (page: Page) =>
  page.addInitScript(() => sessionStorage.setItem('keywright-design-warning-dismissed', '1'));

const { definition } = createDemo('seventy-five').board.definition;
const seventyFive = (fields: object = {}) =>
  JSON.stringify({ ...toCatalogForm(definition), name: 'My 75', ...fields });

test('drafts are loaded, drawn, tried and unloaded @webhid-only', async ({ app, page }) => {
  const real = virtualKeyboard();
  const before = real.eeprom();
  await app.open(real, { path: '/settings' });
  await expect(page.getByRole('link', { name: 'Design' })).toBeHidden();
  await page.getByRole('switch', { name: 'Show Design tab' }).press('Space');
  await page.getByRole('link', { name: 'Design' }).press('Enter');
  await app.button('I understand').press('Enter');
  await expect(page.getByRole('heading', { name: 'No v3 drafts yet' })).toBeVisible();
  await app.screenshot('design-empty');
  const controls = (await page
    .getByRole('region', { name: app.t('design:drafts') })
    .boundingBox())!;
  expect(controls.x + controls.width / 2).toBeCloseTo(page.viewportSize()!.width / 2, 0);

  await pick(page, { 'good.json': seventyFive(), 'page.json': '<!DOCTYPE html><html></html>' });
  await expect(page.getByRole('alert')).toContainText('page.json: this is a saved web page');
  await expect(page.getByRole('listitem')).toHaveCount(0);

  await pick(page, { 'my75.JSON': seventyFive(), 'pad.txt': `\ufeff${fixtureSource()}` });
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await expect(page.getByRole('heading', { name: 'My 75' })).toBeVisible();
  await page.getByRole('switch', { name: 'Show Matrix' }).press('Space');
  await expect(page.locator('[data-wire^=row]')).toHaveCount(definition.matrix.rows);
  await app.expectAccessible();
  await app.screenshot('design');

  await page.getByRole('combobox', { name: 'Shown definition' }).selectOption('Test Pad');
  await expect(page.locator('[data-wire^=col]')).toHaveCount(3);
  await app.button('Try it').press('Enter');
  await expect(app.keycode('KC_A')).toBeVisible();
  await app.key('0,0').click();
  await app.keycode('KC_A').click();
  await expect(app.key('0,0')).toHaveText('A');
  expect(real.eeprom()).toEqual(before);
  await page.getByRole('button', { name: /^Keyboard: Test Pad/ }).click();
  await expect(page.getByRole('menuitemradio')).toHaveCount(2);
  await page.getByRole('menuitem', { name: 'Unplug this virtual keyboard' }).click();
  await expect(app.key('0,0')).not.toHaveText('A');

  await app.visit({ path: '/design' });
  // By the second half of a double click, the next draft's button has moved under the pointer.
  const drafts = page.getByRole('listitem');
  await drafts.first().getByRole('button').click();
  await expect(drafts).toHaveCount(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await app.visit({ path: '/design' });
  await expect(drafts).toHaveCount(1);
  await drafts.getByRole('button').press('Enter');
  await expect(drafts).toHaveCount(0);
});

test('the check points at keys, also in a file that is refused', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await skipWarning(page);
  await app.open([], { path: '/design' });
  const keymap = [
    ['0,0', '0,1', { x: -0.4 }, '0,2'],
    ['1,0', '7,1', '1,2\n\n\n0,0', '1,0\n\n\n0,1'],
  ];
  await pick(page, { 'pad.json': fixtureSource({ layouts: { labels: ['Twin'], keymap } }) });
  await expect(page.getByRole('alert')).toContainText('pad.json layouts.keymap[1][1]');
  await expect(app.key('7,1')).toHaveAccessibleName(/outside the matrix/);
  await expect(app.key('0,2')).toHaveAccessibleName(/overlaps another key/);
  await expect(app.button('Try it')).toBeHidden();
  await expect(page.getByRole('listitem')).toHaveCount(0);
  await app.expectAccessible();
  await app.screenshot('design-flaws');

  await page.getByRole('button', { name: '2 keys use the position 1,0' }).press('Enter');
  await expect(page.getByRole('switch', { name: 'Twin' })).toBeChecked();
  await expect(page.locator('[data-mark=error]')).toHaveText(['1,0', '1,0']);
  await page.getByRole('switch', { name: 'Twin' }).click();
  await expect(app.key('1,2')).toBeVisible();
});

test('all mistakes of a file show at once, with its picture and warnings', async ({
  app,
  page,
}) => {
  await skipWarning(page);
  await app.open([], { path: '/design' });
  const layouts = {
    keymap: [
      ['0,0', '0,1', '0,1'],
      ['1,0', '1.1', '1,2'],
    ],
  };
  await pick(page, { 'pad.json': fixtureSource({ vendorId: '0xFEED', layouts }) });
  await expect(page.getByRole('alert')).toContainText('the key "1.1" has no matrix position');
  await expect(page.locator('[data-mark=error]')).toHaveText(['0,1', '0,1', '1.1']);
  await expect(page.getByRole('button', { name: '2 keys use the position 0,1' })).toBeVisible();
  await expect(page.getByRole('note')).toContainText('0xFEED');
  await app.screenshot('design-all-mistakes');
});

test('a dropped file of the other version is offered as that', async ({ app, page }) => {
  await skipWarning(page);
  await app.open([], { path: '/design', language: 'ja' });
  const toggle = page.getByRole('switch', { name: app.t('design:useV2') });
  for (const [version, fields] of [
    ['v2', { lighting: 'none', vendorId: '0xFEED' }],
    ['v3', {}],
  ] as const) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'pad'));
      return transfer;
    }, fixtureSource(fields));
    await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
    await expect(page.getByRole('alert')).toContainText(`pad は ${version} の定義です`);
    await app.button(app.t('design:useAs', { version })).click();
    await expect(toggle).toBeChecked({ checked: version === 'v2' });
    await expect(app.key('0,0')).toBeVisible();
    await expect(page.getByRole('note')).toHaveText(version === 'v2' ? [/0xFEED/] : []);
  }
});

test('the warning comes once a session, five times', async ({ app, page }) => {
  await app.open([], { path: '/settings' });
  await page.getByRole('switch', { name: 'Show Design tab' }).click();
  for (let session = 1; session <= 6; session++) {
    await page.evaluate(() => sessionStorage.clear());
    for (const isWarned of session === 1 ? [true, false] : [session <= 5]) {
      await page.getByRole('link', { name: 'Design' }).click();
      if (isWarned) await app.button('I understand').click();
      await expect(page.getByRole('heading', { name: 'No v3 drafts yet' })).toBeVisible();
      await page.getByRole('link', { name: 'Settings' }).click();
      await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
    }
  }
});
