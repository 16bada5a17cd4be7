import type { App } from '../support/e2e/app';
import { heading, openKiosk, recordsOf, review } from '../support/e2e/kiosk';
import { expect, test } from '../support/e2e/test';
import { virtualKeyboard } from '../support/hub-rig';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';

test.use({ viewport: { width: 1024, height: 600 } });

const stuckAfter = (stuckSeconds: number) => ({
  thresholds: { chatterMs: 20, retestMs: 50, stuckSeconds },
});
const invitation = (app: App) => heading(app, 'Test your keyboard');

/** Presses every key of a 2 × 3 pad, and keeps the last one down. */
async function pressAll(app: App, keyboard: VirtualKeyboard) {
  await expect(app.key('0,0')).toBeVisible();
  for (let at = 0; at < 6; at++) keyboard.press(Math.floor(at / 3), at % 3);
  await expect(app.page.locator('[data-down]')).toHaveCount(6);
  for (let at = 0; at < 5; at++) keyboard.release(Math.floor(at / 3), at % 3);
  await expect(app.page.locator('[data-down]')).toHaveCount(1);
}

test('Finish waits for a key that is down, and a silent keyboard is said to be so', async ({
  app,
  page,
  rig,
}) => {
  const keyboard = virtualKeyboard();
  rig.adapter.plug(keyboard);
  await openKiosk(app, '/', stuckAfter(60));
  await pressAll(app, keyboard);
  await app.button('Finish').click();
  await expect(page.getByText('Let go of every key.')).toBeVisible();
  await review(app, 'keys-down');
  keyboard.release(1, 2);
  await expect(heading(app, 'Pass')).toBeVisible();

  await app.button('Test again').click();
  await pressAll(app, keyboard);
  keyboard.faults.asleep = true;
  await expect(page.getByRole('alert')).toContainText('The keyboard is not answering.');
  await app.button('Finish').click();
  await expect(heading(app, 'Incomplete')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('stopped answering');
  await review(app, 'silent');
  await expect
    .poll(() => recordsOf(app))
    .toMatchObject([{ verdict: 'incomplete', cutShort: 'silent' }, { verdict: 'pass' }]);
});

test('a key that stuck fails the test whatever follows, and is on record at once', async ({
  app,
  page,
  rig,
}) => {
  const keyboard = virtualKeyboard();
  const stuck = page.getByRole('listitem').filter({ hasText: 'Stuck' });
  rig.adapter.plug(keyboard);
  await openKiosk(app, '/', stuckAfter(3));
  await pressAll(app, keyboard);
  await app.button('Finish').click();
  await expect(heading(app, 'Fail')).toBeVisible();

  await app.button('Test again').click();
  await expect(stuck).toBeVisible();
  keyboard.release(1, 2);
  await expect(page.locator('[data-down]')).toHaveCount(0);
  await page.reload();
  await pressAll(app, keyboard);
  await rig.stop();
  await app.button('Finish').click();
  await expect(heading(app, 'Fail')).toBeVisible();
  await rig.start({ kiosk: true });
  await expect(page.getByRole('alert')).toBeHidden();
  await page.getByRole('textbox').fill('12');
  await page.reload();
  await expect(page.getByRole('textbox')).toHaveValue('12');

  await app.button('Test again').click();
  await expect(stuck).toBeVisible();
  const failed = {
    keyboard: 'Test Pad',
    verdict: 'fail',
    failedKeys: expect.arrayContaining([{ name: '[1,2]', reason: 'stuck' }]),
  };
  await expect
    .poll(() => recordsOf(app))
    .toMatchObject([{ ...failed, cutShort: 'unfinished' }, { ...failed, ticket: '12' }, failed]);
});

test('a second keyboard waits its turn, and one left behind gets no credit', async ({
  app,
  page,
  rig,
}) => {
  const first = virtualKeyboard({ serialNumber: 'first', factoryKeymap: [[4]] });
  const second = virtualKeyboard({ serialNumber: 'second', factoryKeymap: [[4]] });
  await openKiosk(app, '/', stuckAfter(60));
  await expect(invitation(app)).toBeVisible();
  rig.adapter.plug(first);
  await pressAll(app, first);
  first.release(1, 2);
  rig.adapter.plug(second);
  const waiting = page.getByRole('status').filter({ hasText: 'Next, please wait' });
  await expect(waiting).toBeVisible();
  await review(app, 'waiting');
  await app.button('Finish').click();
  await expect(heading(app, 'Pass')).toBeVisible();
  await page.reload();
  await expect(waiting).toBeVisible();
  await expect(page.getByRole('article')).toContainText('first');
  rig.unplug(first);
  await expect(page.getByText('0 of 6 keys')).toBeVisible();
  await app.button('Finish').click();
  await app.button('No, stop here').click();
  await app.button('Done').click();

  // The second lies forgotten, and the next visitor's keyboard is one that the station cannot list.
  await expect(invitation(app)).toBeVisible();
  await page.keyboard.press('KeyA');
  await expect(app.button('Test Pad (second)')).toBeVisible();
  await review(app, 'which');
  await app.button('Another keyboard').click();
  await app.button('60%').click();
  await page.keyboard.press('KeyA');
  await app.button('Finish').click();
  await app.button('No, stop here').click();
  await app.button('Done').click();

  // Now it is forgotten in mid-test.
  rig.unplug(second);
  const third = virtualKeyboard({ serialNumber: 'third', factoryKeymap: [[4]] });
  rig.adapter.plugPlain({ vendorId: 1, productId: 2, productName: 'Office board' });
  await app.button('Cancel').click();
  rig.adapter.plug(third);
  await expect(page.getByText('0 of 6 keys')).toBeVisible();
  await page.keyboard.press('KeyA');
  await expect(app.button('Test Pad (third)')).toBeVisible();
  await review(app, 'which-later');
  rig.unplug(third);
  await expect(invitation(app)).toBeVisible();

  const records = async () =>
    (await recordsOf(app)).map(({ keyboard, serialNumber, source, verdict }) =>
      [keyboard, serialNumber, source, verdict].join(),
    );
  await expect
    .poll(records)
    .toEqual([
      ',,events,incomplete',
      ',,events,incomplete',
      'Test Pad,second,matrix,incomplete',
      'Test Pad,first,matrix,pass',
    ]);
});

test('a key that fires by itself holds no screen, and an untouched matrix stays the method', async ({
  app,
  page,
  rig,
}) => {
  await page.clock.install();
  const keyboard = virtualKeyboard();
  rig.adapter.plug(keyboard);
  await openKiosk(app);
  await expect(page.getByText('0 of 6 keys')).toBeVisible();
  rig.unplug(keyboard);
  await expect
    .poll(() => recordsOf(app))
    .toMatchObject([{ keyboard: 'Test Pad', source: 'matrix' }]);

  await expect(invitation(app)).toBeVisible();
  await app.button('Start').click();
  await app.button('60%').click();
  for (let seconds = 0; seconds < 150; seconds += 15) {
    await page.keyboard.press('KeyK');
    await page.clock.fastForward(15_000);
  }
  await expect(invitation(app)).toBeVisible();
  await page.keyboard.press('KeyL');
  await expect(app.button('60%')).toBeVisible();
});
