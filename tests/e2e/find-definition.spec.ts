import { strToU8, zipSync } from 'fflate';
import { expect, test } from '../support/e2e/test';
import { fixtureSource, virtualKeyboard } from '../support/hub-rig';
import { padSource } from '../support/mock-upstream';
import { qmkFiles, qmkInfo } from '../support/qmk';

test("a keyboard gets a definition from QMK's data, and then from a zip @webhid", async ({
  app,
  rig,
  page,
}) => {
  const keyboard = virtualKeyboard({ factoryKeymap: [[4, 5, 6, 7, 8, 9]] });
  const keyboards = { wide: qmkInfo('Wide Pad', 2, 4), 'acme/tp': qmkInfo('Test Pad', 2, 3) };
  for (const [path, text] of qmkFiles(keyboards)) rig.upstream.answers.set(path, text);
  rig.hosts.qmkUrl = rig.upstream.url;
  rig.plug(keyboard);
  await app.open();

  const model = page.getByRole('combobox', { name: 'Model' });
  await expect(page.getByRole('img', { name: 'Picture of Test Pad' })).toBeVisible();
  await expect(page.getByText('The VIA catalog: it does not list this keyboard.')).toBeVisible();
  await app.expectAccessible();
  await model.press('ArrowDown');
  await expect(page.getByRole('img', { name: 'Picture of Wide Pad' })).toBeVisible();
  await app.button('Yes, use this one').press('Enter');
  await expect(page.getByRole('alert')).toContainText('would land on the wrong keys');
  await app.screenshot('qmk-offers');
  await model.press('ArrowUp');
  await page.getByRole('combobox', { name: 'Arrangement of keys' }).selectOption('narrow (4 keys)');
  await app.button('Yes, use this one').dblclick();
  await app.key('1,1').click();
  await expect(app.key('1,2')).toBeHidden();
  await app.keycode('KC_Z').click();
  await expect.poll(() => keyboard.keycodeAt(0, 1, 1)).toBe(29);

  rig.upstream.answers.clear();
  await page.reload();
  await app.button('Keyboard: Test Pad').click();
  await page.getByRole('menuitem', { name: "Definition: QMK's data" }).click();
  const buffer = Buffer.from(
    zipSync({
      'Pads/other.json': strToU8(padSource(2)),
      'Pads/ansi.json': strToU8(fixtureSource({ name: 'Test Pad ANSI' })),
      'Pads/iso.json': strToU8(fixtureSource({ name: 'Test Pad ISO' })),
    }),
  );
  const drop = () =>
    page.locator('input[type=file]').setInputFiles({ name: 'pads.zip', mimeType: '', buffer });
  const question = page.getByRole('dialog', { name: 'Which one is your keyboard?' });
  await drop();
  await expect(question.getByRole('option')).toHaveCount(2);
  await app.screenshot('zip');
  await app.button('Use this file').click();
  await expect(page.getByRole('radio', { name: 'Test Pad ANSI Your draft' })).toBeChecked();
  await drop();
  await question.getByRole('combobox').press('ArrowDown');
  await app.button('Use this file').click();
  await expect(page.getByText('iso.json replaces the draft "Test Pad ANSI"')).toBeVisible();
});
