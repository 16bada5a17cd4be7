import { expect, test } from '../support/e2e/test';
import { layerOf } from '../support/backups';
import { virtualKeyboard } from '../support/hub-rig';
import { padLink } from '../support/share';

test('a link is pasted, loaded, made and opened, and no request has it @webhid', async ({
  app,
  page,
  context,
}) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url() + (request.postData() ?? '')));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const keyboard = virtualKeyboard();
  await app.open(keyboard);
  await app.tab('Save + Load').click();
  const given = padLink({ layers: [layerOf('KC_ESC', 'KC_B'), layerOf('QK_BOOT')] });
  const field = page.getByRole('textbox', { name: 'Load from a Link' });
  await app.tabTo(field);
  await field.fill(given.slice(0, -9));
  await page.keyboard.press('Enter');
  await expect(page.getByText('This link is cut off')).toBeVisible();
  await field.fill(`<${given}>`);
  await page.keyboard.press('Enter');
  const warning = page.getByRole('alert').filter({ hasText: 'reset or reflash' });
  await expect(warning).toContainText('Layer 1, key 0,0 (Esc): This stops the keyboard');
  await app.screenshotBothSizes('link-preview');
  expect(keyboard.keycodeAt(1, 0, 0)).toBe(0);
  await app.tabTo(app.button('Load'));
  await page.keyboard.press('Enter');
  await expect(page.getByText('Successfully updated layout!')).toBeVisible();
  expect(keyboard.keycodeAt(1, 0, 0)).toBe(0x7c00);

  await app.tabTo(app.button('Copy link'));
  await page.keyboard.press('Enter');
  await expect(page.getByText('Link copied. Macros are left out.')).toBeVisible();
  const needsKeywright = page.getByText('The receiver needs Keywright');
  await expect(needsKeywright).toBeVisible({ visible: app.connection === 'daemon' });
  await app.screenshotBothSizes('link-made');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.startsWith(`${new URL(page.url()).origin}/#layout=1-`)).toBe(true);

  await page.goto(link.slice(0, -9));
  await expect(page.getByText('This link is cut off')).toBeVisible();
  await page.goto('about:blank');
  await page.goto(link);
  const bar = page.getByRole('region', { name: 'Layout file' });
  await expect(bar).toContainText('Shared link (Test Pad)');
  await expect(warning).toBeVisible();
  await expect(page).not.toHaveURL(/#/);
  await app.screenshotBothSizes('link-opened');
  await app.layer(1).check();
  await app.key('0,0').click();
  await app.keycode('KC_Z').click();
  await expect(warning).toBeHidden();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page).not.toHaveURL(/#/);
  await expect(bar.getByRole('status')).toHaveText('Unsaved changes');
  expect(keyboard.keycodeAt(1, 0, 0)).toBe(0x7c00);

  await page.getByRole('link', { name: 'Settings' }).click();
  const site = page.getByRole('textbox', { name: 'Site for Share Links' });
  await site.fill('keys');
  await page.keyboard.press('Enter');
  await expect(page.getByText('not the address of a site')).toBeVisible();
  await site.fill(' Keys.Example.org/');
  await page.keyboard.press('Enter');
  await expect(site).toHaveValue('https://keys.example.org');
  await app.screenshotBothSizes('link-site');
  await page.goBack();
  await app.tab('Save + Load').click();
  await app.button('Copy link').click();
  const made = page.getByRole('textbox', { name: 'Your link' });
  await expect(made).toHaveValue(/^https:\/\/keys\.example\.org\/#layout=1-/);
  await expect(needsKeywright).toBeHidden();
  expect(await made.inputValue()).not.toContain(new URL(link).hash);
  expect(requests.filter((each) => /layout=|example\.org/.test(each.replace(/#.*/, '')))).toEqual(
    [],
  );
});
