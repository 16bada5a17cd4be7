import { parse } from 'csv-parse/sync';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createDemo } from '../../protocol/virtual/demos';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { FIREFOX_DOWNLOADS } from '../support/browsers';
import { runCli, spawnCli } from '../support/cli';
import { heading, shoot } from '../support/e2e/kiosk';
import { expect, test } from '../support/e2e/test';

test.use({ viewport: { width: 1024, height: 600 } });

/** The keys of the Vial demo that are sure to reach the browser, which media keys are not. */
const SPLIT_KEYS = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...'Tab Escape Quote Backspace Semicolon Comma Period Slash Space Enter'.split(' '),
  ...'ShiftLeft ShiftRight MetaLeft AltRight'.split(' '),
];

test('a shop sets up the station by the manual, and tests three keyboards @firefox', async ({
  app,
  page,
  rig,
  browserName,
}) => {
  test.slow();
  const keyboards = [
    createDemo('keychron'),
    createDemo('vial'),
    createDemo('seventy-five'),
  ] as const;
  const [keychron, split, faulty] = keyboards;
  const before = keyboards.map((keyboard) => keyboard.eeprom());
  const invitation = heading(app, 'Test your keyboard');
  async function enterAsStaff() {
    await app.button('Staff').click();
    await page.getByLabel('PIN').pressSequentially('2468');
    await page.keyboard.press('Enter');
  }
  async function pressSwitches(keyboard: VirtualKeyboard, dead?: string) {
    const { rows, cols } = keyboard.board;
    await expect(app.key('1,1')).toBeVisible();
    for (const action of ['press', 'release'] as const) {
      for (let at = 0; at < rows * cols; at++) {
        const place = [Math.floor(at / cols), at % cols] as const;
        if (String(place) !== dead) keyboard[action](...place);
      }
      await expect(page.locator('[data-key="5,14"][data-down]')).toHaveCount(
        action === 'press' ? 1 : 0,
      );
    }
  }
  async function handBack(keyboard: VirtualKeyboard, verdict: string, ticket: string) {
    await expect(heading(app, verdict)).toBeVisible();
    for (const digit of ticket) await app.button(digit).click();
    await shoot(app, `shop-report-${ticket}`);
    await app.button('Done').click();
    rig.unplug(keyboard);
    await expect(invitation).toBeVisible();
  }

  await test.step('the station is set up', async () => {
    const setup = spawnCli(['kiosk', 'setup', '--data-dir', rig.dataDir, '--station', 'Counter']);
    setup.child.stdin.end('2468\n');
    expect(await setup.ended).toMatchObject({ code: 0, stderr: '' });
    for (const keyboard of [keychron, faulty]) rig.publish(keyboard);
    rig.adapter.plugPlain({ vendorId: 1, productId: 1, productName: 'Till' });
    await rig.start({ kiosk: true });
    await page.goto(rig.url);
    await expect(invitation).toBeVisible();
    await enterAsStaff();
    await app.tab('Settings').click();
    await page.getByLabel('Shop name').pressSequentially('Clack & Co');
    await expect(page.getByLabel('Till belongs to this station')).toBeChecked();
    // This test holds all keys down at once, and a busy computer is slow to see them come up.
    await page.getByLabel('Stuck after').selectText();
    await page.keyboard.type('60');
    await expect(page.getByLabel('Stuck after')).toHaveValue('60');
    await app.button('Save').click();
    await expect(page.getByText('The settings are saved.')).toBeVisible();
    await shoot(app, 'shop-settings');
    await app.button('Lock and leave').click();
    await expect(page.getByRole('banner')).toContainText('Clack & Co');
    await expect(page.getByText('The settings are saved.')).toBeHidden();
  });

  await test.step('a Keychron passes', async () => {
    rig.plug(keychron);
    await pressSwitches(keychron);
    await expect(heading(app, 'Every key has answered')).toBeVisible();
    await app.button('Finish').click();
    await handBack(keychron, 'Pass', '11');
  });

  await test.step('a locked Vial split passes by what it types', async () => {
    rig.plug(split);
    await expect(app.key('1,1')).toBeVisible();
    await app.button('Keywright Vial (demo-vial)').click();
    for (const code of SPLIT_KEYS) await page.keyboard.press(code);
    await expect(heading(app, 'Every key has answered')).toBeVisible();
    await app.button('Finish').click();
    await expect(page.getByRole('article')).toContainText('saw only what the keys type');
    await handBack(split, 'Pass', '12');
  });

  await test.step('a VIA keyboard with a dead key fails', async () => {
    rig.plug(faulty);
    await pressSwitches(faulty, '2,3');
    await app.button('Finish').click();
    await shoot(app, 'shop-question');
    await app.button('Yes, they do not work').click();
    await handBack(faulty, 'Fail', '13');
  });

  await test.step('the records are exported', async () => {
    await enterAsStaff();
    await expect(page.getByRole('row')).toHaveCount(4);
    await shoot(app, 'shop-records');
    const { stdout: csv } = await runCli(['tests', 'export', '--data-dir', rig.dataDir]);
    expect(parse(csv, { bom: true, columns: true })).toMatchObject([
      { keyboard: 'Keywright 75', ticket: '13', result: 'fail', failed_keys: 'dead: E [2,3]' },
      { keyboard: 'Keywright Vial', ticket: '12', result: 'pass', method: 'events' },
      { keyboard: 'Keywright HE', ticket: '11', result: 'pass', station: 'Counter' },
    ]);
    const inFirefox = join(FIREFOX_DOWNLOADS, 'keyboard-tests.csv');
    const download = browserName === 'firefox' ? undefined : page.waitForEvent('download');
    await app.button('Export CSV').click();
    const path = download ? await (await download).path() : inFirefox;
    await expect.poll(() => existsSync(path) && readFileSync(path, 'utf8')).toBe(csv);
    rmSync(path);
  });

  expect(keyboards.map((keyboard) => keyboard.eeprom())).toEqual(before);
  expect(split.vial!.lock.isUnlocking).toBe(false);
});
