import type { Page } from '@playwright/test';
import { createDemo } from '../../protocol/virtual/demos';
import { fromHex } from '../../protocol/virtual/test-board';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { WebSocket } from 'ws';
import { once } from 'node:events';
import { Client } from '../../protocol/client/client';
import { socketChannel } from '../../protocol/contract/channel';
import { expect, test } from '../support/e2e/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { screenFile, transfer, uf2 } from '../support/transfers';

const FAMILY = 0x6b770080;
const QK80_FAMILY = 0x514b4d02;
const fileOf = (bytes: Uint8Array) => ({
  name: 'new.uf2',
  mimeType: '',
  buffer: Buffer.from(bytes),
});

const guardsUnload = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('a flash is refused, canceled, then done as an update @webhid-only', async ({
  app,
  page,
  rig,
  connection,
}) => {
  const keyboard = createDemo('studio');
  // A macro that types "a".
  keyboard.answer(fromHex('0f 00 00 01 61'));
  writeFileSync(join(rig.dataDir, 'studio-1.1.0.uf2'), uf2(FAMILY));
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.open(keyboard);
  await app.key('2,1').click();
  await app.keycode('KC_A').click();
  await app.tab('History').click();
  const storesMacros = page.getByLabel(app.t('saving:history.storeMacros'));
  await storesMacros.click();
  await app.button(app.t('saving:history.omit')).click();
  await expect(storesMacros).not.toBeChecked();
  await app.tab('Firmware').click();
  await expect(page.getByRole('definition')).toHaveText(['1.0.4', '1.0.4', '0.2.1', '0.2.1']);
  await page.locator('input[type=file]').setInputFiles(fileOf(uf2(7)));
  await app.button('Flash').press('Enter');
  await expect(page.getByText('This firmware is for another board')).toBeVisible();
  expect(keyboard.serial.packetCount).toBe(0);

  keyboard.serial.packetMs = 5;
  await page.locator('input[type=file]').setInputFiles(fileOf(uf2(FAMILY, 2000)));
  await expect(page.getByText('0x6B770080', { exact: false }).first()).toContainText('1 MB');
  await app.button('Flash').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('M0');
  await app.button('Go on').press('Enter');
  await expect(page.getByRole('progressbar', { name: 'Flashing' })).toHaveAttribute(
    'aria-valuenow',
  );
  await app.expectAccessible();
  await app.screenshot('flashing');
  if (connection === 'webhid') {
    const [question] = await Promise.all([
      page.waitForEvent('dialog'),
      page.close({ runBeforeUnload: true }),
    ]);
    expect(question.type()).toBe('beforeunload');
    await question.dismiss();
  } else expect(await guardsUnload(page)).toBe(false);
  await app.tab('Keymap').click();
  await app.key('2,1').click();
  await app.keycode('KC_B').click();
  await expect(page.getByText('is being flashed. Try again')).toBeVisible();
  await app.screenshot('flash-running');
  await app.tab('Firmware').click();
  await app.button('Cancel').press('Enter');
  await expect(page.getByRole('dialog')).toHaveText(/^Stop flashing\?.*stay in boot mode/);
  await app.screenshot('flash-cancel');
  await app.button('Yes').press('Enter');
  await expect(page.getByText('Flash canceled.')).toBeVisible();
  await expect(page.getByText('is being flashed. Try again')).toBeHidden();
  await expect.poll(() => keyboard.transfers.cancelCount).toBe(1);
  await expect.poll(() => guardsUnload(page)).toBe(false);

  keyboard.serial.packetMs = 0;
  await app.button('Update').press('Enter');
  await app.button('Go on').press('Enter');
  await expect(page.getByText('Flash successful.')).toBeVisible();
  await expect(app.button(app.t('saving:offer.review'))).toBeVisible();
  expect(keyboard.transfers.received.firmware).toEqual(uf2(FAMILY));
  await app.screenshot('flashed');
});

test('a boot device is flashed with no keyboard connected @webhid', async ({
  app,
  page,
  connection,
}) => {
  const keyboard = createDemo('studio');
  keyboard.isInBootMode = true;
  await app.open(keyboard, { language: 'ja' });
  await app.screenshot('loader');
  await page.getByRole('link', { name: app.t('transfers:stuck') }).click();
  if (connection === 'webhid') await app.button(app.t('firmware:authorize')).click();
  await page.locator('input[type=file]').setInputFiles(fileOf(uf2(FAMILY)));
  await app.expectAccessible();
  await app.button(app.t('firmware:flash')).click();
  const question = page.getByRole('dialog');
  await expect(question).toContainText('0x6B770080');
  await question.getByRole('button', { name: app.t('common:cancel') }).press('Enter');
  await page.locator('input[type=file]').setInputFiles(fileOf(uf2(QK80_FAMILY)));
  await app.button(app.t('firmware:flash')).click();
  await expect(question).toContainText('QK80 MK2');
  await app.screenshot('boot-question');
  expect(keyboard.serial.packetCount).toBe(0);
  await question.getByRole('button', { name: app.t('firmware:flash') }).click();
  await expect(page.getByText(app.t('transfers:flash.completed'))).toBeVisible();
  expect(keyboard.transfers.received.firmware).toEqual(uf2(QK80_FAMILY));
  await app.screenshot('boot');
});

test('the demo shows what its screen received', async ({ app, page, rig }) => {
  await app.open();
  await page.getByRole('button', { name: /^Keywright Studio/ }).click();
  await app.button('What the demo received').press('Enter');
  await expect(page.getByText('Nothing saved yet')).toHaveCount(2);
  const socket = new WebSocket(`${rig.url.replace('http', 'ws')}/ws`);
  await once(socket, 'open');
  const client = await Client.connect(socketChannel(socket));
  const red = screenFile(320, 172).map((byte, at) => (at < 20 ? byte : (at % 2) * 0xf8));
  await transfer({ client, id: Object.keys(client.state.keyboards)[0]! }, 'screen', red);
  client.close();
  const screen = page.getByRole('dialog').getByRole('img', { name: 'Demo screen' });
  const pixel = (canvas: any) => [...canvas.getContext('2d').getImageData(9, 9, 1, 1).data];
  await expect.poll(() => screen.evaluate(pixel)).toEqual([255, 0, 0, 255]);
  await app.expectAccessible();
  await app.screenshot('demo');
});

test('boot2 flashes the port that the user chooses', async ({ app, page }) => {
  const keyboard = createDemo('studio');
  const flash = () => ({ name: app.t('firmware:flash') });
  keyboard.isInBootMode = true;
  await app.open(keyboard, { path: '/boot2', language: 'zh' });
  await page.getByRole('combobox', { name: app.t('firmware:port') }).press('ArrowDown');
  await page.locator('input[type=file]').setInputFiles(fileOf(uf2(FAMILY)));
  await app.tabTo(app.button(flash().name));
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByRole('button', flash()).press('Enter');
  await expect(page.getByText(app.t('transfers:flash.completed'))).toBeVisible();
  expect(keyboard.transfers.received.firmware).toEqual(uf2(FAMILY));
});

test.describe('on a Mac', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)' });

  test('a keyboard with the serial fault cannot be flashed', async ({ app, page }) => {
    const { board } = createDemo('studio');
    await app.open(
      new VirtualKeyboard({ ...board, config: { ...board.config, cdcMacIssue: true } }),
    );
    await app.tab('Firmware').click();
    await expect(page.getByRole('tabpanel').getByRole('alert')).toContainText(/Mac/i);
    await expect(app.button('Flash')).toHaveCount(0);
    await expect(app.button('Open a firmware file (.uf2)')).toHaveCount(0);
  });
});
