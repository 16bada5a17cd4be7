import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { saveTest } from '../../protocol/features/kiosk/records';
import { createDemo } from '../../protocol/virtual/demos';
import { heading, inStore, openKiosk, recordsOf, review } from '../support/e2e/kiosk';
import { expect, test } from '../support/e2e/test';
import { virtualKeyboard } from '../support/hub-rig';
import { finishedTest } from '../support/kiosk';

test.use({ hasTouch: true, viewport: { width: 1024, height: 600 } });

test('a keyboard found at start is tested across a restart, and leaves as it came', async ({
  app,
  page,
  rig,
}) => {
  const keyboard = createDemo('seventy-five');
  const before = keyboard.eeprom();
  rig.publish(keyboard);
  rig.plug(keyboard);
  await openKiosk(app, '/settings');
  await expect(page).toHaveURL(`${rig.url}/`);
  const { rows, cols } = keyboard.board;
  async function tapRows(wanted: (row: number) => boolean, shown: string) {
    for (const action of ['press', 'release'] as const) {
      for (let at = 0; at < rows * cols; at++) {
        const row = Math.floor(at / cols);
        if (wanted(row)) keyboard[action](row, at % cols);
      }
      await expect(page.locator(`[data-key="${shown}"][data-down]`)).toHaveCount(
        action === 'press' ? 1 : 0,
      );
    }
  }
  await tapRows((row) => row < 2, '1,1');

  await rig.stop();
  await expect(page.getByRole('alert')).toContainText('reconnecting');
  await rig.start({ kiosk: true });
  await tapRows((row) => row > 2, '3,1');
  await review(app, 'testing');
  await app.button('Finish').tap();
  await app.button('Yes, they do not work').tap();
  await expect(heading(app, 'Fail')).toBeVisible();
  await expect(page.getByText('Row 2 is dead')).toBeVisible();
  for (const digit of '47') await app.button(digit).tap();
  await review(app, 'report');
  const folder = process.env.KEYWRIGHT_SCREENSHOTS;
  const pdf = await page.pdf({ format: 'A4', path: folder && `${folder}/report.pdf` });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);

  rig.unplug(keyboard);
  await expect(heading(app, 'Test your keyboard')).toBeVisible();
  await expect
    .poll(() => recordsOf(app))
    .toMatchObject([
      {
        station: 'Counter',
        keyboard: 'Keywright 75',
        serialNumber: 'demo-seventy-five',
        verdict: 'fail',
        ticket: '47',
        deadLines: [{ axis: 'row', index: 2 }],
      },
    ]);
  expect(keyboard.eeprom()).toEqual(before);
});

test('key events test other keyboards, and never drive the page', async ({ app, page, rig }) => {
  await page.clock.install();
  rig.adapter.plugPlain({ vendorId: 1, productId: 1, productName: 'Till' });
  await openKiosk(app);
  const invitation = heading(app, 'Test your keyboard');
  await expect(invitation).toBeVisible();

  // The till has keys too, so only the visitor knows whose these are.
  const unplug = rig.adapter.plugPlain({ vendorId: 1, productId: 2, productName: 'Office board' });
  await app.button('Office board').tap();
  await app.button('ISO').tap();
  await app.button('Tenkeyless').tap();
  await app.button('Finish').focus();
  for (const key of ['Space', 'Enter', 'Tab', 'F5', 'Backspace', 'ContextMenu'])
    await page.keyboard.press(key);
  await expect(page.getByText('6 of 87 keys')).toBeVisible();
  await expect(app.button('Finish')).toBeFocused();
  unplug();
  await expect(invitation).toBeVisible();

  // Its matrix is hidden, and all its keys but A send nothing.
  const hiding = virtualKeyboard({ protocol: 13, factoryKeymap: [[4, 0x5221]] });
  rig.adapter.plug(hiding);
  await expect(page.getByText('Test Pad')).toBeVisible();
  await page.keyboard.press('KeyA');
  await expect(heading(app, 'Every key has answered')).toBeVisible();
  await app.button('Test Pad').tap();
  await app.button('Finish').tap();
  await expect(heading(app, 'Pass')).toBeVisible();
  rig.unplug(hiding);
  await expect(invitation).toBeVisible();

  await app.button('Start').tap();
  await app.button('Cancel').tap();
  await expect(invitation).toBeVisible();

  // A key begins this one, and it is abandoned while the daemon is away.
  await page.keyboard.press('KeyQ');
  await app.button('60%').tap();
  await rig.stop();
  await page.clock.fastForward(90_000);
  await expect(invitation).toBeVisible();
  await page.goto('about:blank');
  await rig.start({ kiosk: true });
  await page.goto(rig.url);
  await expect
    .poll(() => recordsOf(app))
    .toMatchObject([
      { keyboard: '', verdict: 'incomplete' },
      { keyboard: 'Test Pad', verdict: 'pass', source: 'events' },
      { keyboard: 'Office board', verdict: 'incomplete', failedKeys: [] },
    ]);
});

test('a long hold lets keys work the buttons, and nothing else does', async ({ app, page }) => {
  const { keyboard } = page;
  async function hold(key: string, meanwhile?: string) {
    await keyboard.down(key);
    if (meanwhile) await keyboard.press(meanwhile);
    await page.clock.fastForward(2000);
    await keyboard.up(key);
  }
  async function press(name: string) {
    await app.tabTo(app.button(name));
    await keyboard.press('Enter');
  }
  const isOff = () => expect(page.getByRole('banner')).toContainText('Hold Enter or Space');
  await page.clock.install();
  await openKiosk(app);
  await isOff();
  await expect(app.button('Start')).toBeVisible();
  await keyboard.press('Space');
  await expect(app.button('60%')).toBeVisible();
  await hold('Space');
  await press('ISO');
  await press('60%');
  await isOff();

  await hold('KeyA');
  await hold('Enter', 'KeyB');
  await isOff();
  await keyboard.down('Enter');
  await page.clock.fastForward(2000);
  await expect(page.getByText('Now let go.')).toBeVisible();
  await keyboard.up('Enter');
  // It chatters.
  await keyboard.press('Enter');
  await keyboard.press('ArrowLeft');
  await expect(app.button('Finish')).toBeFocused();
  await keyboard.press('KeyC');
  await keyboard.press('Enter');
  await isOff();

  await hold('Enter');
  await press('Finish');
  await keyboard.press('Enter');
  await press('No, stop here');
  await app.tabTo(page.getByRole('textbox'));
  await keyboard.type('A7');
  await press('Done');
  await expect.poll(() => recordsOf(app)).toMatchObject([{ ticket: 'A7' }]);

  await isOff();
  await hold('Enter');
  await press('Staff');
  await keyboard.type('2468\n');
  await expect(app.tab('Records')).toBeFocused();
  const record = page.getByRole('cell').getByRole('button');
  await app.tabTo(record);
  await keyboard.press('Enter');
  await press('Back to the records');
  await expect(app.tab('Records')).toBeFocused();
});

test('staff search, export and set up the station', async ({ app, page }) => {
  await inStore(app, async (store) => {
    await saveTest(store, finishedTest({ keyboard: '=Mine', ticket: '77' }));
    await saveTest(store, finishedTest());
  });
  await openKiosk(app);
  await app.button('Staff').tap();
  await app.button('1').tap();
  await app.button('Unlock').tap();
  await expect(page.getByRole('alert')).toHaveText('That PIN is wrong.');
  await review(app, 'pin');
  await page.getByLabel('PIN').fill('2468');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row')).toHaveCount(3);
  const shownTime = await page.getByRole('cell').getByRole('button').last().innerText();
  await page.getByRole('searchbox').fill(`mine ${shownTime}`);
  await expect(page.getByRole('row')).toHaveCount(2);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Export CSV').tap(),
  ]);
  expect(parse(readFileSync(await download.path()), { bom: true, columns: true })).toMatchObject([
    { keyboard: "'=Mine", ticket: '77' },
  ]);
  await page.getByRole('cell').getByRole('button').tap();
  await expect(page.getByText('Row 1 is dead')).toBeVisible();
  await app.button('Back to the records').tap();

  await app.tab('Settings').tap();
  await page.getByLabel('Shop name').fill('Clack & Co');
  await page.getByLabel('Keep records for').fill('0');
  await app.button('Save').tap();
  await expect(page.getByText('Type a number from 1 to 3650')).toBeVisible();
  await review(app, 'settings');
  await page.getByLabel('Keep records for').fill('３０ ');
  for (const [language, leave] of [
    ['中文', '锁定并退出'],
    ['한국어', '잠그고 나가기'],
    ['日本語', 'ロックして戻る'],
  ]) {
    await page.getByRole('combobox').selectOption(language!);
    await page.getByRole('textbox').first().press('Enter');
    await expect(app.button(leave!)).toBeVisible();
  }
  await app.button('ロックして戻る').tap();
  await expect(page.getByRole('banner')).toContainText('Clack & Co');
  await app.button('スタッフ').tap();
  await expect(page.getByLabel('PIN')).toBeVisible();
});
